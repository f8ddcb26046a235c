// Package shop is silent: the default client is declared to get its timeout elsewhere.
package shop

import "net/http"

func Rates() (*http.Response, error) {
	return http.Get("https://rates.example.com/today")
}
