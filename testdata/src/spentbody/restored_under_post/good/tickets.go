// Package tickets is silent: Post gives its request a GetBody, which the transport uses.
package tickets

import (
	"bytes"
	"net/http"
	"time"
)

type retrying struct{ next http.RoundTripper }

func Create(base string, body []byte) (*http.Response, error) {
	client := &http.Client{Timeout: time.Minute, Transport: &retrying{http.DefaultTransport}}
	return client.Post(base+"/tickets", "application/json", bytes.NewReader(body))
}

func (t *retrying) RoundTrip(req *http.Request) (*http.Response, error) {
	for n := 0; ; n++ {
		resp, err := t.next.RoundTrip(req)
		if n >= 3 || err != nil || resp.StatusCode != http.StatusTooManyRequests {
			return resp, err
		}
		resp.Body.Close()
		if req.GetBody != nil {
			if req.Body, err = req.GetBody(); err != nil {
				return nil, err
			}
		}
		time.Sleep(time.Second << n)
	}
}
