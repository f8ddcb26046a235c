// Package blobs wraps a function in a breaker, and that in a bulkhead.
package blobs

import (
	"context"
	"net/http"
	"time"

	"github.com/eapache/go-resiliency/breaker"
	"golang.org/x/sync/semaphore"
)

type call func(context.Context) error

var (
	slots   = semaphore.NewWeighted(32)
	circuit = breaker.New(10, 1, time.Minute)
)

func withSlot(next call) call {
	return func(ctx context.Context) error {
		if err := slots.Acquire(ctx, 1); err != nil { // want `bulkhead is outside .*breaker`
			return err
		}
		defer slots.Release(1)
		return next(ctx)
	}
}

func withBreaker(next call) call {
	return func(ctx context.Context) error { return circuit.Run(func() error { return next(ctx) }) }
}

func Check(ctx context.Context, url string) error {
	return withSlot(withBreaker(func(context.Context) error {
		_, err := http.Head(url)
		return err
	}))(ctx)
}
