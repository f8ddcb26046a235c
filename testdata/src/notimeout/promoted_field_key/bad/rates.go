// Package rates sets a promoted field of its embedded client, but not the timeout.
package rates

import "net/http"

type api struct {
	http.Client
	base string
}

var rates = &api{Transport: &http.Transport{}, base: "https://rates.example.com"} // want `GET`

func Today() (*http.Response, error) {
	return rates.Get(rates.base + "/today")
}
