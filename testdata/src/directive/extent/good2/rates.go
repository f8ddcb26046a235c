// Package shop is silent: an ignore on the package clause covers its file.
//
//resilvet:ignore notimeout a person watches it
package shop

import "net/http"

func Rates() (*http.Response, error) {
	return http.Get("https://rates.example.com/today")
}
