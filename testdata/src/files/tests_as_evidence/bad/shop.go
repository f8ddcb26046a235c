// Package shop gets its timeout only in a test, which is no evidence.
package shop

import "net/http"

var client = &http.Client{} // want `notimeout: .*GET /today`

func Rates() (*http.Response, error) { return client.Get("https://rates.example.com/today") }
