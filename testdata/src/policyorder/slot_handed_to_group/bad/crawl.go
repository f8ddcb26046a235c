// Package crawl holds a shared slot through the waits.
package crawl

import (
	"context"
	"log"
	"net/http"

	"github.com/avast/retry-go/v4"
	"golang.org/x/sync/semaphore"
)

var slots = semaphore.NewWeighted(8)

func All(ctx context.Context, client *http.Client, pages []string) error {
	for _, page := range pages {
		if err := slots.Acquire(ctx, 1); err != nil { // want `the x/sync/semaphore bulkhead is outside retry\.Do around the GET request`
			break
		}
		log.Print(retry.Do(func() error { return get(ctx, client, page) }))
		slots.Release(1)
	}
	return nil
}

func get(ctx context.Context, client *http.Client, address string) error {
	req, err := http.NewRequestWithContext(ctx, "GET", address, nil)
	if err == nil {
		_, err = client.Do(req)
	}
	return err
}
