// Package relay is silent: the timeout comes from a setting, which may switch it off.
package relay

import (
	"net/http"
	"time"
)

type Settings struct{ Proxies, Seconds int }

func Today(s Settings) (*http.Response, error) {
	var client *http.Client
	if s.Seconds == 0 {
		client = &http.Client{}
	} else {
		client = &http.Client{Timeout: time.Duration(s.Seconds) * time.Second}
	}
	return client.Get("https://rates.example.com/today")
}
