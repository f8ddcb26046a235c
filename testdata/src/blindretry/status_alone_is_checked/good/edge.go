// Package edge is silent: it reads nothing of the answer, and only waits for a 200.
package edge

import (
	"context"
	"net/http"
	"time"
)

func CheckEdge(ctx context.Context, client *http.Client) error {
	for {
		resp, err := client.Get("https://edge.example.com/front")
		if err == nil {
			if resp.Body.Close(); resp.StatusCode == http.StatusOK {
				return nil
			}
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Second):
		}
	}
}
