// Package visits is silent: SET leaves the same state.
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
		if err = cache.Set(ctx, page, 1, 0).Err(); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
