// Package prices asks for a page until it gets a 200.
package prices

import (
	"context"
	"net/http"
	"time"
)

func Open(ctx context.Context, hc *http.Client) *http.Response {
	for { // want `GET /prices.*403`
		req, _ := http.NewRequestWithContext(ctx, "GET", "https://market.example.com/prices", nil)
		req.Header.Set("Accept", "application/json")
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
