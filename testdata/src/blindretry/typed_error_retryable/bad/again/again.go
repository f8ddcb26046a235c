// Package again is part of a tree that is reported: the error's Retryable method is true for every status from 400 up except 404, so 400, 403 and 422 are repeated.
package again

import (
	"context"
	"errors"
	"time"
)

type retryable interface{ Retryable() bool }

func Do[T any](ctx context.Context, op func(context.Context) (T, error)) (T, error) {
	for n := 1; ; n++ {
		v, err := op(ctx)
		var r retryable
		if n == 4 || !errors.As(err, &r) || !r.Retryable() {
			return v, err
		}
		select {
		case <-ctx.Done():
			return v, ctx.Err()
		case <-time.After(time.Duration(n) * time.Second):
		}
	}
}
