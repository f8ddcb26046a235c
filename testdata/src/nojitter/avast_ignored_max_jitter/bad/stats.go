// Package stats sets MaxJitter beside BackOffDelay, which ignores it.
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
	retry.DelayType(retry.BackOffDelay),
}

func Visits(ctx context.Context, rdb *redis.Client) (int, error) {
	return retry.NewWithData[int](options...).Do(func() (int, error) { return rdb.Get(ctx, "visits").Int() }) // want `rdb\.Get.*\b5\b.*avast/retry-go.*\b100ms`
}
