// Package mockslack is silent: it imitates a service for tests.
package mockslack

import "net/http"

func Names() (*http.Response, error) {
	return http.Get("https://data.example.com/names")
}
