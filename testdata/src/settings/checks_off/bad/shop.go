// Package shop switches off another rule.
package shop

import "net/http"

func Rates() (*http.Response, error) {
	return http.Get("https://rates.example.com/today") // want `notimeout: GET /today`
}
