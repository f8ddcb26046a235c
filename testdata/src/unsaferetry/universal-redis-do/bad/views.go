// Package views repeats an increment that is given by name.
package views

import (
	"context"
	"time"

	"github.com/redis/go-redis/v9"
)

func Count(ctx context.Context, rdb redis.UniversalClient, page string) error {
	return again(func() error { return rdb.Do(ctx, "INCRBY", page, 1).Err() }) // want `rdb\.Do is tried up to 3 times by the loop in again`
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
