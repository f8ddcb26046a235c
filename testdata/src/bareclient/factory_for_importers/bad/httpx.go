// Package httpx hands out a client with no timeout and shows no use of it.
package httpx

import (
	"net/http"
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
	return &http.Client{Transport: bearer{token: token, next: http.DefaultTransport}} // want `http\.Client`
}
