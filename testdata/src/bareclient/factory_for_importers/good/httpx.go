// Package httpx is fine: the client has a timeout.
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
	return &http.Client{Timeout: 15 * time.Second, Transport: bearer{token: token, next: http.DefaultTransport}}
}
