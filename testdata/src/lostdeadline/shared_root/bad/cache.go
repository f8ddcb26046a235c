// Package cache uses the package's root context beside a deadline.
package cache

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

var background = context.Background()

func Get(ctx context.Context, client *redis.Client, name string) error {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	if err := client.Ping(ctx).Err(); err != nil {
		return err
	}
	return client.Get(background, name).Err() // want `client\.Get gets the package's context\.Background\(\) although a context with a deadline is`
}
