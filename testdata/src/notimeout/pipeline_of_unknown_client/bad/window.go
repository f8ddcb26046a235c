// Package window sends a pipeline through a client whose timeout is switched off.
package window

import (
	"context"

	"github.com/redis/go-redis/v9"
)

func Clear(as func(any) bool) error {
	var client redis.UniversalClient = redis.NewClient(&redis.Options{ReadTimeout: -1}) // want `no timeout`
	as(nil)
	_, err := client.Pipelined(context.Background(), func(pipe redis.Pipeliner) error {
		pipe.Del(context.Background(), "window")
		return nil
	})
	return err
}
