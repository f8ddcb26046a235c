// Package guard supports package stock.
package guard

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/sony/gobreaker/v2"
)

func Break[T any](cb *gobreaker.CircuitBreaker[T], f func() error) error {
	_, err := cb.Execute(func() (zero T, err error) { return zero, f() })
	return err
}

func Again(ctx context.Context, f func() error) error {
	return retry.Do(f, retry.Attempts(3), retry.Context(ctx))
}
