// Package archive retries a function in another package that drains its source.
package archive

import (
	"context"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/sethvargo/go-retry"

	"example.com/cases/spentbody/read_below_retry/bad/cache"
)

func Keep(ctx context.Context, rdb *redis.Client, name, text string) error {
	src := strings.NewReader(text)
	return retry.Do(ctx, retry.WithMaxRetries(2, retry.NewConstant(time.Second)), func(ctx context.Context) error {
		return retry.RetryableError(cache.Put(ctx, rdb, name, src)) // want `rdb\.Set.*\b3\b.*retry\.Do`
	})
}
