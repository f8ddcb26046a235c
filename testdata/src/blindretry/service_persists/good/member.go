// Package member is silent: a service keeps trying until it is told to stop.
package member

import (
	"context"
	"net/http"
	"time"
)

func Run(ctx context.Context, client *http.Client) error {
	for {
		resp, err := client.Get("https://cluster.example.com/tickets/mine")
		if err == nil && resp.StatusCode == http.StatusOK {
			return nil
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(30 * time.Second):
		}
	}
}
