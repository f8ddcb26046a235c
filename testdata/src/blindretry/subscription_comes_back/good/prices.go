// Package prices is silent: a subscription that a service lives on is opened again, whatever closed it.
package prices

import (
	"context"
	"net/http"
	"time"
)

func Open(ctx context.Context, hc *http.Client) *http.Response {
	for {
		req, _ := http.NewRequestWithContext(ctx, "GET", "https://market.example.com/prices", nil)
		req.Header.Set("Accept", "text/event-stream")
		resp, err := hc.Do(req)
		if err == nil && resp.StatusCode == http.StatusOK {
			return resp
		}
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(10 * time.Second):
		}
	}
}
