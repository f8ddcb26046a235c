// Package seed is silent: it lies under a folder named test.
package seed

import "net/http"

func Names() (*http.Response, error) {
	return http.Get("https://data.example.com/names")
}
