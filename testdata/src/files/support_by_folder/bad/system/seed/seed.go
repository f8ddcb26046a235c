// Package seed lies in a folder that says nothing of tests.
package seed

import "net/http"

func Load() (*http.Response, error) {
	return http.Get("https://data.example.com/names") // want `notimeout: GET /names`
}
