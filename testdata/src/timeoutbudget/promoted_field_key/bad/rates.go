// Package rates gives a promoted Timeout no unit.
package rates

import "net/http"

type api struct {
	http.Client
	base string
}

var rates = &api{Timeout: 30, base: "https://rates.example.com"} // want `30 has no unit`

func Today() (*http.Response, error) {
	return rates.Get(rates.base + "/today")
}
