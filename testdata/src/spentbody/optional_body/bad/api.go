// Package api repeats a request whether or not it has a body.
package api

import (
	"bytes"
	"io"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func do(req *http.Request) (*http.Response, error) {
	for attempt := 0; ; attempt++ {
		resp, err := client.Do(req) // want `PUT /profile is tried up to 4 times`
		if err == nil || attempt == 3 {
			return resp, err
		}
		time.Sleep(time.Second)
	}
}

func Save(doc []byte) (*http.Response, error) {
	var body io.Reader
	if doc != nil {
		body = bytes.NewReader(doc)
	}
	req, err := http.NewRequest(http.MethodPut, "https://api.example.com/profile", body)
	if err != nil {
		return nil, err
	}
	return do(req)
}
