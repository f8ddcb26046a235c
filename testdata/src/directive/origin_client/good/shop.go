// Package shop is silent: the ignore where the client is built holds for importers.
package shop

import (
	"net/http"

	"example.com/cases/directive/origin_client/good/web"
)

func Rates() (*http.Response, error) {
	return web.New().Get("https://rates.example.com/today")
}
