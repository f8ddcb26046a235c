// Package seed is silent: it lies under a folder that sets tests up.
package seed

import "net/http"

func Load() (*http.Response, error) {
	return http.Get("https://data.example.com/names")
}
