// Package shelf has one fault, though two calls go through its helper and its client.
package shelf

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

var cache = redis.NewClient(&redis.Options{})

func patiently(work func() error) (err error) {
	for range 3 {
		if err = work(); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func Drop(ctx context.Context, item string) error {
	return patiently(func() error { return cache.Del(ctx, item).Err() }) // want `cache\.Del is sent up to 3 × 4 = 12 times`
}

func Keep(ctx context.Context, item string) error {
	return patiently(func() error { return cache.Persist(ctx, item).Err() })
}
