// Package reports is silent: to ask for NoTimeout is a decision, through a helper too.
package reports

import (
	"net/http"

	"example.com/cases/notimeout/own_no_timeout_option/good/web"
)

func patience() web.Option { return web.NoTimeout() }

func newClient() *http.Client { return web.New(patience()) }

func Yearly() (*http.Response, error) {
	return newClient().Get("https://books.example.com/reports/year")
}
