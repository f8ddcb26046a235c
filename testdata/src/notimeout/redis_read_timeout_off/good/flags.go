// Package flags is fine: zero means the bounded default.
package flags

import (
	"context"
	"errors"

	"github.com/redis/go-redis/v9"
)

var rdb = redis.NewClient(&redis.Options{
	Addr:        "cache:6379",
	ReadTimeout: 0,
})

func Enabled(name string) (bool, error) {
	v, err := rdb.Get(context.Background(), "flag:"+name).Result()
	if errors.Is(err, redis.Nil) {
		return false, nil
	}
	return v == "on", err
}
