// Package shop is silent: its finding is in the baseline.
package shop

import "net/http"

func Rates() (*http.Response, error) {
	return http.Get("https://rates.example.com/today")
}
