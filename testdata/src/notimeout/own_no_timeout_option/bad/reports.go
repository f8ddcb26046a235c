// Package reports asks for a client and says nothing of its timeout.
package reports

import (
	"net/http"

	"example.com/cases/notimeout/own_no_timeout_option/bad/web"
)

func newClient() *http.Client { return web.New() }

func Yearly() (*http.Response, error) {
	return newClient().Get("https://books.example.com/reports/year") // want `GET /reports/year`
}
