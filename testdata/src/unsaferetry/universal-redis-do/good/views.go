// Package views is silent: the command sets a value.
package views

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

func Count(ctx context.Context, rdb redis.UniversalClient, page string) error {
	return again(func() error { return rdb.Do(ctx, "SET", page, 1).Err() })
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
