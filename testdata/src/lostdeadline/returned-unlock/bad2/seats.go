// Package seats returns a function that sets a deadline and does not use it.
package seats

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

func hold(ctx context.Context, rdb *redis.Client, seat string) (func(), error) {
	if err := rdb.SetNX(ctx, seat, 1, time.Minute).Err(); err != nil {
		return nil, err
	}
	free := func() {
		limit, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		rdb.Get(limit, seat)
		rdb.Del(context.Background(), seat) // want `rdb\.Del gets context\.Background\(\) although a context with a deadline is in scope`
	}
	return free, nil
}

func Sell(ctx context.Context, rdb *redis.Client, seat string) error {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	free, err := hold(ctx, rdb, seat)
	if err != nil {
		return err
	}
	err = rdb.SAdd(ctx, "sold", seat).Err()
	free()
	return err
}
