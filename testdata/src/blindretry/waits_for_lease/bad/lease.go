// Package lease repeats a refusal as it does an outage.
package lease

import (
	"context"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func AcquireWait(ctx context.Context, name string) error {
	for { // want `is retried by the loop in AcquireWait even after 403`
		resp, err := client.Get("https://leases.example.com/free/" + name)
		if err != nil {
			return err
		}
		resp.Body.Close()
		if resp.StatusCode != http.StatusForbidden && resp.StatusCode != http.StatusServiceUnavailable {
			return nil
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Second):
		}
	}
}
