// Package stats is silent: its client has a timeout.
package stats

import (
	"bytes"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Minute}

func Exchange(body []byte) (*http.Response, error) {
	method := "GET"
	if body != nil {
		method = "POST"
	}
	req, _ := http.NewRequest(method, "https://manager.example.com/stats", bytes.NewReader(body))
	return client.Do(req)
}
