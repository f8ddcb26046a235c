// Package auth sends a clone again after a 401, and the clone shares the body.
package auth

import (
	"net/http"
)

type Transport struct {
	Next  http.RoundTripper
	Token func(fresh bool) string
}

func (t *Transport) send(req *http.Request, fresh bool) (*http.Response, error) {
	signed := req.Clone(req.Context())
	signed.Header.Set("Authorization", t.Token(fresh))
	return t.Next.RoundTrip(signed)
}

func (t *Transport) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, err := t.send(req, false)
	if err != nil || resp.StatusCode != http.StatusUnauthorized {
		return resp, err
	}
	resp.Body.Close()
	return t.send(req, true) // want `t\.Next\.RoundTrip is sent a second time with the body that the first`
}
