// Package shop declares another client bounded.
package shop

import "net/http"

func Rates() (*http.Response, error) {
	return http.Get("https://rates.example.com/today") // want `notimeout: GET /today`
}
