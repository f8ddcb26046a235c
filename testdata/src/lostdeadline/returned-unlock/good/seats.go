// Package seats is silent: the literal that frees the seat outlives the function that made it.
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
	free := func() { rdb.Del(context.Background(), seat) }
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
