// Package tickets repeats a request as it is.
package tickets

import (
	"bytes"
	"net/http"
	"time"
)

type retrying struct{ next http.RoundTripper }

func Create(base string, body []byte) (*http.Response, error) {
	client := &http.Client{Timeout: time.Minute, Transport: &retrying{http.DefaultTransport}}
	return client.Post(base+"/tickets", "application/json", bytes.NewReader(body)) // want `POST /tickets is tried up to 4 times by the loop in`
}

func (t *retrying) RoundTrip(req *http.Request) (*http.Response, error) {
	for n := 0; ; n++ {
		resp, err := t.next.RoundTrip(req) // want `t\.next\.RoundTrip is tried up to 4 times by the loop in retrying\.RoundTrip`
		if n >= 3 || err != nil || resp.StatusCode != http.StatusTooManyRequests {
			return resp, err
		}
		resp.Body.Close()
		time.Sleep(time.Second << n)
	}
}
