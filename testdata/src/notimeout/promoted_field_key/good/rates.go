// Package rates is silent: the key Timeout sets the field of the embedded client.
package rates

import (
	"net/http"
	"time"
)

type api struct {
	http.Client
	base string
}

var rates = &api{Timeout: 5 * time.Second, base: "https://rates.example.com"}

func Today() (*http.Response, error) {
	return rates.Get(rates.base + "/today")
}
