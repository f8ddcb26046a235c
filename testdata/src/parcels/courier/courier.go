// Package courier is a part of the SDK that has no retry.
package courier

import (
	"context"
	"net/http"
)

// A Courier sends through the default client, unless it is given another.
type Courier struct {
	http    *http.Client
	request func(context.Context) (*http.Request, error)
}

func NewCourier(options ...func(*Courier)) *Courier {
	c := &Courier{http: http.DefaultClient, request: func(ctx context.Context) (*http.Request, error) {
		return http.NewRequestWithContext(ctx, http.MethodGet, "https://parcels.example.com/route", nil)
	}}
	for _, option := range options {
		option(c)
	}
	return c
}

func SetClient(hc *http.Client) func(*Courier) { return func(c *Courier) { c.http = hc } }

func (c Courier) Router() func(context.Context) error {
	return func(ctx context.Context) error {
		req, err := c.request(ctx)
		if err == nil {
			_, err = c.http.Do(req)
		}
		return err
	}
}
