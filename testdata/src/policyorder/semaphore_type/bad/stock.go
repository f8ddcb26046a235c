// Package stock holds a slot of its own semaphore through the waits.
package stock

import (
	"context"
	"net/http"

	"github.com/avast/retry-go/v4"
)

type Semaphore chan struct{}

func (s Semaphore) Acquire() { s <- struct{}{} } // want `the semaphore in Semaphore\.Acquire is outside retry\.Do around the GET request`

func (s Semaphore) Release() { <-s }

var slots = make(Semaphore, 10)

func Check(ctx context.Context, client *http.Client, item string) error {
	slots.Acquire()
	defer slots.Release()
	return retry.Do(func() error { return get(ctx, client, item) })
}

func get(ctx context.Context, client *http.Client, address string) error {
	req, err := http.NewRequestWithContext(ctx, "GET", address, nil)
	if err == nil {
		_, err = client.Do(req)
	}
	return err
}
