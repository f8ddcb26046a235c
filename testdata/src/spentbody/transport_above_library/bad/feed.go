// Package feed repeats a request itself, and does not replay its body.
package feed

import (
	"net/http"
	"time"
)

type signer struct{ next http.RoundTripper }

func (s signer) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	req.Header.Set("Authorization", "Bearer token")
	var resp *http.Response
	var err error
	for range 3 {
		if resp, err = s.next.RoundTrip(req); err == nil { // want `s\.next\.RoundTrip.*\b3\b.*signer\.RoundTrip`
			break
		}
		time.Sleep(time.Second)
	}
	return resp, err
}

func New() *http.Client {
	return &http.Client{Timeout: time.Minute, Transport: signer{http.DefaultTransport}}
}
