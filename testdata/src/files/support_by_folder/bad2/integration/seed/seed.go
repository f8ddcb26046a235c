// Package seed integrates with another service, and imports no test library.
package seed

import "net/http"

func Load() (*http.Response, error) {
	return http.Get("https://data.example.com/names") // want `notimeout: GET /names`
}
