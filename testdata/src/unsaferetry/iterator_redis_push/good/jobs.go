// Package jobs adds the job to a set, which is safe to repeat.
package jobs

import (
	"context"
	"fmt"

	"github.com/redis/go-redis/v9"

	"example.com/cases/unsaferetry/iterator_redis_push/good/pace"
)

func Enqueue(ctx context.Context, rdb redis.Cmdable, job string) (err error) {
	for range pace.Attempts(ctx, 4) {
		if err = rdb.SAdd(ctx, "jobs", job).Err(); err == nil {
			return nil
		}
	}
	return fmt.Errorf("enqueue: %w", err)
}
