// Package schedules is part of a tree that is reported: the logging wrapper around WithContext hides the context from cenkalti's sleep.
package schedules

import (
	"context"
	"log/slog"
	"time"

	"github.com/cenkalti/backoff/v4"
)

type logged struct {
	backoff.BackOff
	name string
}

func (l logged) NextBackOff() time.Duration {
	d := l.BackOff.NextBackOff()
	slog.Debug("backing off", "op", l.name, "for", d)
	return d
}

func For(ctx context.Context, name string) backoff.BackOff {
	b := backoff.WithMaxRetries(backoff.NewExponentialBackOff(), 6)
	return logged{backoff.WithContext(b, ctx), name}
}
