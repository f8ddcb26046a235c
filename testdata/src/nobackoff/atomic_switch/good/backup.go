// Package backup is silent: a failure switches to the backup.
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
	for range 2 {
		if err = get(ctx, c.http, *c.base.Load()); err == nil {
			break
		}
		c.base.Store(&backup)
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
