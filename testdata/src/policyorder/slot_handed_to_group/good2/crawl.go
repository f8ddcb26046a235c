// Package crawl is silent: a helper takes the slots that bound the goroutines of a group.
package crawl

import (
	"context"
	"net/http"

	"github.com/avast/retry-go/v4"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"
)

var slots = semaphore.NewWeighted(8)

func All(ctx context.Context, client *http.Client, pages []string) error {
	var group errgroup.Group
	for _, page := range pages {
		if err := enter(ctx); err != nil {
			break
		}
		group.Go(func() error {
			defer slots.Release(1)
			return retry.Do(func() error { return get(ctx, client, page) })
		})
	}
	return group.Wait()
}

func get(ctx context.Context, client *http.Client, address string) error {
	req, err := http.NewRequestWithContext(ctx, "GET", address, nil)
	if err == nil {
		_, err = client.Do(req)
	}
	return err
}

func enter(ctx context.Context) error { return slots.Acquire(ctx, 1) }
