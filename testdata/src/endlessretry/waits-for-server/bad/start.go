// Package start fetches for ever.
package start

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func FetchVersion() {
	for { // want `the loop in FetchVersion repeats GET /version for ever after a timeout:`
		if resp, err := client.Get("https://api.example.com/version"); err == nil {
			resp.Body.Close()
			return
		}
		time.Sleep(time.Second)
	}
}
