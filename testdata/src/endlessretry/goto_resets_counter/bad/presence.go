// Package presence declares its counter below the label, so the cap is never
// reached.
package presence

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

func Online(rdb *redis.Client, user string) error {
again: // want `Online.*rdb\.SAdd.*cap`
	failures := 0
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
