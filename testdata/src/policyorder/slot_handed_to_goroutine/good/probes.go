// Package probes is silent: the slot only bounds the goroutines that it starts.
package probes

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/sync/semaphore"
)

var slots = semaphore.NewWeighted(8)

func Remove(ctx context.Context, hc *http.Client) {
	if slots.Acquire(ctx, 1) != nil {
		return
	}
	go func() {
		defer slots.Release(1)
		for range 3 {
			if _, err := hc.Get("https://probes.example.com/remove"); err == nil {
				return
			}
			time.Sleep(time.Second)
		}
	}()
}
