// Package tags logs the error in the closure, so the project's helper sees only
// success.
package tags

import (
	"context"
	"log"

	"github.com/redis/go-redis/v9"

	"example.com/cases/deadretry/own_helper_swallowed/bad/again"
)

func Tag(ctx context.Context, rdb *redis.Client, tag string) (int64, error) {
	return again.Do(3, func() (int64, error) { // want `Do.*rdb\.SAdd`
		n, err := rdb.SAdd(ctx, "tags", tag).Result()
		if err != nil {
			log.Printf("tag %s: %v", tag, err)
		}
		return n, nil
	})
}
