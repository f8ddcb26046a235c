// Package shop has notimeout switched off, so bareclient speaks.
package shop

import "net/http"

func Rates() (*http.Response, error) {
	client := &http.Client{} // want `bareclient: http\.Client.*GET /today`
	return client.Get("https://rates.example.com/today")
}
