package resil

import (
	"context"
	"math"
	"math/rand/v2"
	"time"
)

const (
	defaultDelay    = 100 * time.Millisecond
	defaultMaxDelay = 10 * time.Second
)

// Wait pauses a hand-written retry loop after the given attempt, counted from
// zero, has failed. It waits a random time of up to 100 ms × 2^attempt, and at
// most 10 s. If ctx ends first, or has ended, it returns ctx.Err().
func Wait(ctx context.Context, attempt int) error {
	return Sleep(ctx, between(0, backoff(defaultDelay, defaultMaxDelay, attempt)))
}

// Sleep pauses for d. If ctx ends first, or has ended, it returns ctx.Err().
func Sleep(ctx context.Context, d time.Duration) error {
	if d > 0 {
		timer := time.NewTimer(d)
		defer timer.Stop()
		select {
		case <-timer.C:
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}

// Jitter returns a random duration within ±50% of d, so that clients which
// failed together do not return together. It returns 0 if d is not positive.
func Jitter(d time.Duration) time.Duration {
	return around(max(d, 0), math.MaxInt64)
}

// backoff returns first × 2^doublings, or ceiling if that is less.
func backoff(first, ceiling time.Duration, doublings int) time.Duration {
	doublings = max(doublings, 0)
	if first > ceiling>>doublings {
		return ceiling
	}
	return first << doublings
}

// around narrows the range at the ceiling. Clamping the draw instead would send
// half of all clients back at the very same moment.
func around(d, ceiling time.Duration) time.Duration {
	return between(d-d/2, d+min(d/2, ceiling-d))
}

// between returns a random duration in (low, high], or high if that is empty.
func between(low, high time.Duration) time.Duration {
	if high <= low {
		return high
	}
	return high - rand.N(high-low)
}
