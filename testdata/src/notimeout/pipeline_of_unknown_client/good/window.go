// Package window is silent: the client is filled in out of sight.
package window

import (
	"context"

	"github.com/redis/go-redis/v9"
)

func Clear(as func(any) bool) error {
	var client redis.UniversalClient
	as([]any{&client})
	_, err := client.Pipelined(context.Background(), func(pipe redis.Pipeliner) error {
		pipe.Del(context.Background(), "window")
		return nil
	})
	return err
}
