// Package tokens also goes round on a reply that it cannot read, which is no state to poll for.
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
	if !ok {
		return 0, fmt.Errorf("tokens have type %T", reply)
	}
	return n, nil
}

func Left(ctx context.Context, store *redis.Client) (n int64, err error) {
	for range 4 { // want `4 times`
		if n, err = left(ctx, store); err == nil {
			break
		}
	}
	return n, err
}
