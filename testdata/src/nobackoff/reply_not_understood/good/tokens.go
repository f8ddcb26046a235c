// Package tokens is silent: it polls until there are tokens.
package tokens

import (
	"context"
	"fmt"

	"github.com/redis/go-redis/v9"
)

func left(ctx context.Context, store *redis.Client) (int64, error) {
	reply, err := store.Do(ctx, "GET", "tokens").Result()
	if err != nil {
		return 0, err
	}
	n, ok := reply.(int64)
	if !ok || n == 0 {
		return 0, fmt.Errorf("no tokens yet: %v", reply)
	}
	return n, nil
}

func Left(ctx context.Context, store *redis.Client) (n int64, err error) {
	for range 4 {
		if n, err = left(ctx, store); err == nil {
			break
		}
	}
	return n, err
}
