// Package flags switches off go-redis's bounded default and reads under Background.
package flags

import (
	"context"
	"errors"

	"github.com/redis/go-redis/v9"
)

var rdb = redis.NewClient(&redis.Options{ // want `redis\.NewClient.*rdb\.Get.*Enabled.*context\.Background\(\)`
	Addr:        "cache:6379",
	ReadTimeout: -1,
})

func Enabled(name string) (bool, error) {
	v, err := rdb.Get(context.Background(), "flag:"+name).Result()
	if errors.Is(err, redis.Nil) {
		return false, nil
	}
	return v == "on", err
}
