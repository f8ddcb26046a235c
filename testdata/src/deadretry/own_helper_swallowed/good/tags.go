// Package tags logs the error and returns it.
package tags

import (
	"context"
	"log"

	"github.com/redis/go-redis/v9"

	"example.com/cases/deadretry/own_helper_swallowed/good/again"
)

func Tag(ctx context.Context, rdb *redis.Client, tag string) (int64, error) {
	return again.Do(3, func() (int64, error) {
		n, err := rdb.SAdd(ctx, "tags", tag).Result()
		if err != nil {
			log.Printf("tag %s: %v", tag, err)
		}
		return n, err
	})
}
