// Package jobs pushes a job onto a list again after any failure, under an
// attempt iterator.
package jobs

import (
	"context"
	"fmt"

	"github.com/redis/go-redis/v9"

	"example.com/cases/unsaferetry/iterator_redis_push/bad/pace"
)

func Enqueue(ctx context.Context, rdb redis.Cmdable, job string) (err error) {
	for range pace.Attempts(ctx, 4) {
		if err = rdb.RPush(ctx, "jobs", job).Err(); err == nil { // want `rdb\.RPush.*\b4\b.*Attempts`
			return nil
		}
	}
	return fmt.Errorf("enqueue: %w", err)
}
