// Package shop is silent: a file that is no test sets the timeout.
package shop

import "net/http"

var client = &http.Client{}

func Rates() (*http.Response, error) { return client.Get("https://rates.example.com/today") }
