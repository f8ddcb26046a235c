// Package points is silent: the script adds once for each game.
package points

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

var award = redis.NewScript(`if redis.call("SETNX", KEYS[2], 1) == 1 then redis.call("INCRBY", KEYS[1], ARGV[1]) end`)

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
