// Package presence means to stop when its context ends, but the break leaves
// only the select, so the loop then spins for ever.
package presence

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

// Mark records that a user is online.
func Mark(ctx context.Context, rdb *redis.Client, user string) error {
	var err error
	for { // want `Mark.*rdb\.Set.*cap`
		if err = rdb.Set(ctx, "online:"+user, 1, time.Minute).Err(); err == nil {
			break
		}
		select {
		case <-ctx.Done():
			break
		case <-time.After(time.Second):
		}
	}
	return err
}
