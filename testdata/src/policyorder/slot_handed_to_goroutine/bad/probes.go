// Package probes holds a slot while it retries.
package probes

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/sync/semaphore"
)

var slots = semaphore.NewWeighted(8)

func Remove(ctx context.Context, hc *http.Client) {
	if slots.Acquire(ctx, 1) != nil { // want `is outside the loop`
		return
	}
	func() {
		defer slots.Release(1)
		for range 3 {
			if _, err := hc.Get("https://probes.example.com/remove"); err == nil {
				return
			}
			time.Sleep(time.Second)
		}
	}()
}
