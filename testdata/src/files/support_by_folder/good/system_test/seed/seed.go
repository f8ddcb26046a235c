// Package seed is silent: it lies under a folder of system tests.
package seed

import "net/http"

func Load() (*http.Response, error) {
	return http.Get("https://data.example.com/names")
}
