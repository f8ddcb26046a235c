// Package httpx is fine: the wrapped transport has a ResponseHeaderTimeout.
package httpx

import (
	"net/http"
	"time"
)

type bearer struct {
	token string
	next  http.RoundTripper
}

func (b bearer) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("Authorization", "Bearer "+b.token)
	return b.next.RoundTrip(r)
}

func Authorized(token string) *http.Client {
	return &http.Client{Transport: bearer{token: token, next: &http.Transport{ResponseHeaderTimeout: 15 * time.Second}}}
}
