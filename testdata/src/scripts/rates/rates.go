// Package rates lies among the scripts, but a service can import it.
package rates

import "net/http"

func Rates() (*http.Response, error) {
	return http.Get("https://rates.example.com/all") // want "notimeout: "
}
