// Package pacing is part of a tree that is silent: an option applied after the zero restores a time limit.
package pacing

import (
	"time"

	"github.com/cenkalti/backoff/v4"
)

func New(opts ...backoff.ExponentialBackOffOpts) backoff.BackOff {
	b := backoff.NewExponentialBackOff()
	b.MaxInterval = 10 * time.Second
	b.MaxElapsedTime = 0
	for _, opt := range opts {
		opt(b)
	}
	return b
}
