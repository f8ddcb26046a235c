// Package again waits on a bare timer channel in a generic retry that has a context.
package again

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

func do[T any](ctx context.Context, out *T, f func(context.Context) (T, error)) (err error) {
	for i := range 4 {
		if i > 0 {
			<-time.After(time.Second << i) // want `do.*rdb\.Get`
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
