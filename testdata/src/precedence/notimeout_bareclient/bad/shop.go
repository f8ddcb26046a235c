// Package shop has one fault that notimeout and bareclient both name. Only notimeout
// speaks.
package shop

import "net/http"

func Rates() (*http.Response, error) {
	client := &http.Client{} // want `notimeout: http\.Client.*GET /today`
	return client.Get("https://rates.example.com/today")
}
