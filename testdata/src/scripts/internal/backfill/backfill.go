// Package backfill is silent: only the module's scripts can import it, and a person runs those.
package backfill

import "net/http"

func Rates() (*http.Response, error) {
	return http.Get("https://rates.example.com/all")
}
