// Package archive makes a new source for each attempt.
package archive

import (
	"context"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/sethvargo/go-retry"

	"example.com/cases/spentbody/read_below_retry/good/cache"
)

func Keep(ctx context.Context, rdb *redis.Client, name, text string) error {
	return retry.Do(ctx, retry.WithMaxRetries(2, retry.NewConstant(time.Second)), func(ctx context.Context) error {
		return retry.RetryableError(cache.Put(ctx, rdb, name, strings.NewReader(text)))
	})
}
