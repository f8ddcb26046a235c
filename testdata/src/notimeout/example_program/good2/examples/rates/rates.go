// Package rates is silent: it lies among the examples.
package rates

import "net/http"

func Today() (*http.Response, error) {
	return http.Get("https://rates.example.com/today")
}
