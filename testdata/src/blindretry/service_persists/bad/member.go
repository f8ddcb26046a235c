// Package member keeps a caller waiting on a refusal.
package member

import (
	"context"
	"net/http"
	"time"
)

func Ticket(ctx context.Context, client *http.Client) error {
	for { // want `GET /tickets/mine is retried by the loop in Ticket even after 400,`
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
