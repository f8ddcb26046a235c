package parcels

import (
	"context"
	"time"

	"golang.org/x/time/rate"
)

// A Step is a piece of work, and a Middleware runs one.
type (
	Step       func(context.Context) error
	Middleware func(context.Context, Step) error
)

func Limited() Middleware {
	limiter := rate.NewLimiter(10, 1)
	return func(ctx context.Context, step Step) error {
		if err := limiter.Wait(ctx); err != nil {
			return err
		}
		return step(ctx)
	}
}

func Retried() Middleware {
	return func(ctx context.Context, step Step) (err error) {
		for range 3 {
			if err = step(ctx); err == nil {
				break
			}
			time.Sleep(time.Second)
		}
		return err
	}
}

func Chain(outer, inner Middleware) Middleware {
	return func(ctx context.Context, step Step) error {
		return outer(ctx, func(ctx context.Context) error { return inner(ctx, step) })
	}
}

func Standard() Middleware { return Chain(Limited(), Retried()) }
