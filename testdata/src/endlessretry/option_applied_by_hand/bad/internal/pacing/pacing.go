// Package pacing is part of a tree that is reported: the shared backoff has its time limit switched off and nothing replaces it.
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
