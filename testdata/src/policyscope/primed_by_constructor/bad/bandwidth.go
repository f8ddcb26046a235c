// Package bandwidth builds a limiter, waits on it and drops it.
package bandwidth

import (
	"context"

	"golang.org/x/time/rate"
)

var buckets [4]*rate.Limiter

func drained(limit rate.Limit) error {
	bucket := rate.NewLimiter(limit, 8) // want `limiter is built anew`
	_ = bucket.WaitN(context.Background(), 8)
	return nil
}

func Resize(limit rate.Limit) {
	if drained(limit) == nil {
		clear(buckets[:])
	}
}
