// Package hammock only ends in "mock".
package hammock

import "net/http"

func Names() (*http.Response, error) {
	return http.Get("https://data.example.com/names") // want `notimeout: GET /names`
}
