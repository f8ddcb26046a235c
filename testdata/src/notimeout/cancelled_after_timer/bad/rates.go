// Package rates waits for its goroutine with no limit.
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
		if resp, err := http.DefaultClient.Do(req); err == nil { // want `GET /today`
			resp.Body.Close()
		}
	}()
	time.Sleep(time.Millisecond)
	<-ctx.Done()
}
