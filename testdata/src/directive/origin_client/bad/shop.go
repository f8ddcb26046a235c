// Package shop uses a client whose ignore names another rule.
package shop

import (
	"net/http"

	"example.com/cases/directive/origin_client/bad/web"
)

func Rates() (*http.Response, error) {
	return web.New().Get("https://rates.example.com/today") // want `notimeout: GET /today.*web[.]New`
}
