// Package presence declares its counter above the label.
package presence

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

func Online(rdb *redis.Client, user string) error {
	failures := 0
again:
	if err := rdb.SAdd(context.Background(), "online", user).Err(); err != nil {
		failures++
		if failures > 3 {
			return err
		}
		time.Sleep(time.Second)
		goto again
	}
	return nil
}
