// Package shop is silent: the rule is switched off.
package shop

import "net/http"

func Rates() (*http.Response, error) {
	return http.Get("https://rates.example.com/today")
}
