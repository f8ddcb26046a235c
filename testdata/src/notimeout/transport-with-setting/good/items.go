// Package items is silent: only a setting of zero switches the timeout off.
package items

import (
	"context"
	"net/http"
	"time"
)

type limited struct{ timeout time.Duration }

func (t limited) RoundTrip(req *http.Request) (*http.Response, error) {
	if t.timeout <= 0 {
		return http.DefaultTransport.RoundTrip(req)
	}
	ctx, cancel := context.WithTimeout(req.Context(), t.timeout)
	defer cancel()
	return http.DefaultTransport.RoundTrip(req.WithContext(ctx))
}

func Ping(timeout time.Duration) error {
	c := &http.Client{Transport: limited{timeout}}
	resp, err := c.Head("https://items.example.com/ping")
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
