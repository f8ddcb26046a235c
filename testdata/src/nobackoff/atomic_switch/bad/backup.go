// Package backup asks one server again at once.
package backup

import (
	"context"
	"net/http"
	"sync/atomic"
)

type Client struct {
	http *http.Client
	base atomic.Pointer[string]
}

func (c *Client) Get(ctx context.Context, backup string) (err error) {
	for range 2 { // want `the GET request is tried up to 2 times by the loop`
		if err = get(ctx, c.http, *c.base.Load()); err == nil {
			break
		}
	}
	return err
}

func get(ctx context.Context, client *http.Client, address string) error {
	req, err := http.NewRequestWithContext(ctx, "GET", address, nil)
	if err == nil {
		_, err = client.Do(req)
	}
	return err
}
