// Package rates is silent: it cancels the request when a timer has fired.
package rates

import (
	"context"
	"net/http"
	"time"
)

func Warm() {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go func() {
		defer cancel()
		req, _ := http.NewRequestWithContext(ctx, "GET", "https://rates.example.com/today", nil)
		if resp, err := http.DefaultClient.Do(req); err == nil {
			resp.Body.Close()
		}
	}()
	select {
	case <-time.After(time.Second):
	case <-ctx.Done():
	}
}
