// Package api is silent: it repeats only a request that has no body.
package api

import (
	"bytes"
	"io"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func do(req *http.Request) (*http.Response, error) {
	replayable := req.Body == nil || req.Body == http.NoBody
	for attempt := 0; ; attempt++ {
		resp, err := client.Do(req)
		if err == nil || attempt == 3 || !replayable {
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
