// Package links ignores the context that a goroutine hands it.
package links

import (
	"context"
	"net/http"
	"time"
)

func start(ctx context.Context, fetch func(context.Context) error) func() error {
	ctx, cancel := context.WithTimeout(ctx, 250*time.Millisecond)
	done := make(chan error, 1)
	go func() { done <- fetch(ctx) }()
	return func() error {
		defer cancel()
		return <-done
	}
}

func Check(ctx context.Context, url string) error {
	return start(ctx, func(context.Context) error {
		req, err := http.NewRequestWithContext(ctx, "GET", url, nil)
		if err == nil {
			_, err = http.DefaultClient.Do(req) // want `does not get the context`
		}
		return err
	})()
}
