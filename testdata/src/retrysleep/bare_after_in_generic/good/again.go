// Package again is fine: the context interrupts the wait.
package again

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

func do[T any](ctx context.Context, out *T, f func(context.Context) (T, error)) (err error) {
	for i := range 4 {
		if i > 0 {
			select {
			case <-ctx.Done():
				return ctx.Err()
			case <-time.After(time.Second << i):
			}
		}
		if *out, err = f(ctx); err == nil {
			return nil
		}
	}
	return err
}

func Name(ctx context.Context, rdb *redis.Client) (name string, err error) {
	err = do(ctx, &name, func(ctx context.Context) (string, error) { return rdb.Get(ctx, "name").Result() })
	return name, err
}
