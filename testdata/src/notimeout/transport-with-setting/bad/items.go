// Package items passes its timeout by for one kind of request.
package items

import (
	"context"
	"net/http"
	"time"
)

type limited struct{ timeout time.Duration }

func (t limited) RoundTrip(req *http.Request) (*http.Response, error) {
	if req.Method == http.MethodHead {
		return http.DefaultTransport.RoundTrip(req)
	}
	ctx, cancel := context.WithTimeout(req.Context(), t.timeout)
	defer cancel()
	return http.DefaultTransport.RoundTrip(req.WithContext(ctx))
}

func Ping(timeout time.Duration) error {
	c := &http.Client{Transport: limited{timeout}} // want `http\.Client has no timeout, and HEAD /ping in Ping can wait for`
	resp, err := c.Head("https://items.example.com/ping")
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
