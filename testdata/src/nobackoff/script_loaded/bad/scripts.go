// Package scripts loads a script again at once.
package scripts

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

var take = redis.NewScript("return redis.call('GET', KEYS[1])")

func Prepare(ctx context.Context, store *redis.Client) (err error) {
	for range 3 { // want `take.Load .*3 times`
		if err = take.Load(ctx, store).Err(); err == nil {
			break
		}
		time.Sleep(0)
	}
	return err
}
