// Package rates is silent: the promoted Timeout has a unit.
package rates

import (
	"net/http"
	"time"
)

type api struct {
	http.Client
	base string
}

var rates = &api{Timeout: 30 * time.Second, base: "https://rates.example.com"}

func Today() (*http.Response, error) {
	return rates.Get(rates.base + "/today")
}
