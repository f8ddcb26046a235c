// Package shop is silent: one fault needs one ignore.
package shop

import "net/http"

//resilvet:ignore notimeout the team has accepted this
func Rates() (*http.Response, error) {
	client := &http.Client{}
	return client.Get("https://rates.example.com/today")
}
