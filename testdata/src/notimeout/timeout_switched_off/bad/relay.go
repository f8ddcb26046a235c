// Package relay gives its client a timeout only when there is a proxy.
package relay

import (
	"net/http"
	"time"
)

type Settings struct{ Proxies, Seconds int }

func Today(s Settings) (*http.Response, error) {
	var client *http.Client
	if s.Proxies == 0 {
		client = &http.Client{} // want `GET /today`
	} else {
		client = &http.Client{Timeout: time.Duration(s.Seconds) * time.Second}
	}
	return client.Get("https://rates.example.com/today")
}
