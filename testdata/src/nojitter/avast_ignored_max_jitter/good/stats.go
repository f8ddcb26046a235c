// Package stats combines the backoff with a random delay.
package stats

import (
	"context"
	"time"

	"github.com/avast/retry-go/v5"
	"github.com/redis/go-redis/v9"
)

var options = []retry.Option{
	retry.Attempts(5),
	retry.MaxJitter(time.Second),
	retry.DelayType(retry.CombineDelay(retry.BackOffDelay, retry.RandomDelay)),
}

func Visits(ctx context.Context, rdb *redis.Client) (int, error) {
	return retry.NewWithData[int](options...).Do(func() (int, error) { return rdb.Get(ctx, "visits").Int() })
}
