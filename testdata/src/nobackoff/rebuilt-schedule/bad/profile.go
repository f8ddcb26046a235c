// Package profile builds its exponential backoff inside the loop, so every
// round waits the first interval and the wait never grows.
package profile

import (
	"context"
	"time"

	"github.com/cenkalti/backoff/v4"
	"github.com/redis/go-redis/v9"
)

// Save stores one profile.
func Save(ctx context.Context, rdb *redis.Client, id, doc string) error {
	for { // want `rdb\.Set.*Save.*backoff`
		b := backoff.NewExponentialBackOff()
		err := rdb.Set(ctx, "profile:"+id, doc, 0).Err()
		if err == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(b.NextBackOff()):
		}
	}
}
