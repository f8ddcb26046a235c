// Package worker asks again until it has had all the jobs.
package worker

import (
	"context"

	"github.com/redis/go-redis/v9"
)

var queue = redis.NewClient(&redis.Options{})

func Run(ctx context.Context, rest func(context.Context) bool, handle func([]redis.XMessage) (last string)) error {
	for after := "0"; ; {
		jobs, err := queue.XRange(ctx, "jobs", after, "+").Result() // want `queue\.XRange is sent up to n × 4 times, because the loop`
		if err == nil && len(jobs) > 0 {
			after = handle(jobs)
		}
		if err == nil && len(jobs) == 0 {
			return nil
		}
		if err != nil && !rest(ctx) {
			return ctx.Err()
		}
	}
}
