// Package bandwidth is silent: its constructor only drains the limiter that it returns.
package bandwidth

import (
	"context"

	"golang.org/x/time/rate"
)

var buckets [4]*rate.Limiter

func drained(limit rate.Limit) *rate.Limiter {
	bucket := rate.NewLimiter(limit, 8)
	_ = bucket.WaitN(context.Background(), 8)
	return bucket
}

func Resize(limit rate.Limit) {
	var next [4]*rate.Limiter
	next[0] = drained(limit)
	copy(buckets[:], next[:])
}
