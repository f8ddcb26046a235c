// Package visits repeats an INCR through whichever client was set up.
package visits

import (
	"context"
	"errors"
	"time"

	"github.com/redis/go-redis/v9"
)

var cache redis.UniversalClient

var errNoCluster = errors.New("no cluster")

func Connect(discover func() ([]string, error)) {
	if nodes, err := discover(); err == errNoCluster {
		cache = redis.NewClient(&redis.Options{MaxRetries: -1})
	} else {
		cache = redis.NewClusterClient(&redis.ClusterOptions{Addrs: nodes, MaxRedirects: -1})
	}
}

func Count(ctx context.Context, page string) (err error) {
	for range 3 {
		if err = cache.Incr(ctx, page).Err(); err == nil { // want `cache\.Incr is tried up to 3 times by the loop in Count`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
