// Package points is silent: the script starts its key afresh.
package points

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

var award = redis.NewScript(`redis.call("DEL", KEYS[1]); return redis.call("INCRBY", KEYS[1], ARGV[1])`)

func Award(ctx context.Context, rdb *redis.Client, player, game string) error {
	return again(func() error { return award.Run(ctx, rdb, []string{player, game}, 10).Err() })
}

func again(fn func() error) (err error) {
	for range 3 {
		if err = fn(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
