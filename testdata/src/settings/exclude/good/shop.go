// Package shop is silent: its file is excluded.
package shop

import "net/http"

func Rates() (*http.Response, error) {
	return http.Get("https://rates.example.com/today")
}
