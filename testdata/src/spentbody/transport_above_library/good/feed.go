// Package feed hands a request to a library that replays its body.
package feed

import (
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

type signer struct{ next http.RoundTripper }

func (s signer) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	req.Header.Set("Authorization", "Bearer token")
	return s.next.RoundTrip(req)
}

func New() *http.Client {
	return &http.Client{Timeout: time.Minute, Transport: signer{&retryablehttp.RoundTripper{Client: retryablehttp.NewClient()}}}
}
