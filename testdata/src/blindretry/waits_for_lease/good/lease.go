// Package lease is silent: it waits on the one status that says that the lease is taken, and on no outage.
package lease

import (
	"context"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func AcquireWait(ctx context.Context, name string) error {
	for {
		resp, err := client.Get("https://leases.example.com/free/" + name)
		if err != nil {
			return err
		}
		resp.Body.Close()
		if resp.StatusCode != http.StatusForbidden {
			return nil
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Second):
		}
	}
}
