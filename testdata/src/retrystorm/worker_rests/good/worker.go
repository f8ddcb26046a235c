// Package worker is silent: a worker ends only with its context.
package worker

import (
	"context"

	"github.com/redis/go-redis/v9"
)

var queue = redis.NewClient(&redis.Options{})

func Run(ctx context.Context, rest func(context.Context) bool, handle func([]redis.XMessage) (last string)) error {
	for after := "0"; ; {
		jobs, err := queue.XRange(ctx, "jobs", after, "+").Result()
		if err == nil && len(jobs) > 0 {
			after = handle(jobs)
		}
		if (err != nil || len(jobs) == 0) && !rest(ctx) {
			return ctx.Err()
		}
	}
}
