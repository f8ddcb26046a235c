// Package cache is silent: no deadline is in scope.
package cache

import (
	"context"

	"github.com/redis/go-redis/v9"
)

var background = context.Background()

func Get(ctx context.Context, client *redis.Client, name string) error {
	if err := client.Ping(ctx).Err(); err != nil {
		return err
	}
	return client.Get(background, name).Err()
}
