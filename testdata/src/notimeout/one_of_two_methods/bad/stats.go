// Package stats sends a GET or a POST with no limit.
package stats

import (
	"bytes"
	"net/http"
)

var client = http.DefaultClient

func Exchange(body []byte) (*http.Response, error) {
	method := "GET"
	if body != nil {
		method = "POST"
	}
	req, _ := http.NewRequest(method, "https://manager.example.com/stats", bytes.NewReader(body))
	return client.Do(req) // want `GET or POST /stats can wait for ever`
}
