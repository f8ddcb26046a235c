// Package totals is silent: it mails only if it has won the key.
package totals

import (
	"context"
	"github.com/cenkalti/backoff/v4"
	"github.com/redis/go-redis/v9"
	"time"
)

type Mailer interface {
	SendEmail(ctx context.Context, to string) error
}

func Mail(ctx context.Context, r *redis.Client, m Mailer, to string) error {
	return backoff.Retry(func() error {
		ok, err := r.SetNX(ctx, "mailed:"+to, 1, time.Hour).Result()
		if err != nil {
			return err
		}
		if !ok {
			return nil
		}
		return m.SendEmail(ctx, to)
	}, backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 3))
}
