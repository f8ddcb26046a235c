// Package cache stores documents.
package cache

import (
	"context"
	"io"
	"time"

	"github.com/redis/go-redis/v9"
)

func Put(ctx context.Context, rdb *redis.Client, name string, src io.Reader) error {
	data, err := io.ReadAll(src)
	if err != nil {
		return err
	}
	return rdb.Set(ctx, name, data, time.Hour).Err()
}
