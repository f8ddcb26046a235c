// Package grants is silent: each attempt deletes the list.
package grants

import (
	"context"
	"github.com/cenkalti/backoff/v4"
	"github.com/redis/go-redis/v9"
)

func Set(ctx context.Context, r *redis.Client, k string, v []any) error {
	return backoff.Retry(func() error {
		_, err := r.TxPipelined(ctx, func(p redis.Pipeliner) error { p.Del(ctx, k); p.RPush(ctx, k, v...); return nil })
		return err
	}, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 3))
}
