package resil

import (
	"context"
	"math"
	"sync"
	"time"
)

// Limiter holds the settings of a rate limiter, a token bucket that starts
// full. Each attempt takes a token, or fails with [ErrLimited].
type Limiter struct {
	// Rate is the tokens added each second. Zero means 100.
	Rate float64
	// Burst is the size of the bucket. Zero means Rate, rounded up.
	Burst int
	// MaxWait is the longest wait for a token. Zero rejects at once, as does
	// a wait that would pass the deadline.
	MaxWait time.Duration
}

type limiter struct {
	bucket  *bucket
	maxWait time.Duration
}

func newLimiter(v *validator, l Limiter) *limiter {
	setting(v, "Limiter.Rate", &l.Rate, 100)
	v.require(l.Rate <= 1e9, "Limiter.Rate", l.Rate, "at most 1e9")
	setting(v, "Limiter.Burst", &l.Burst, int(math.Ceil(min(l.Rate, 1e9))))
	setting(v, "Limiter.MaxWait", &l.MaxWait, 0)
	return &limiter{newBucket(l.Rate, l.Burst), l.MaxWait}
}

func (l *limiter) take(ctx context.Context) error {
	if l == nil {
		return nil
	}
	patience := l.maxWait
	if deadline, ok := ctx.Deadline(); ok {
		patience = min(patience, time.Until(deadline)-1)
	}
	wait, ok := l.bucket.reserve(patience)
	if !ok {
		return ErrLimited
	}
	// A caller that gives up loses its turn: later turns are already promised.
	return Sleep(ctx, wait)
}

type bucket struct {
	rate, size float64

	mu      sync.Mutex
	tokens  float64 // negative while callers wait their turn
	updated time.Time
}

func newBucket(rate float64, size int) *bucket {
	return &bucket{rate: rate, size: float64(size), tokens: float64(size), updated: time.Now()}
}

// reserve takes the next token if it is due within patience, and says when it is due.
func (b *bucket) reserve(patience time.Duration) (wait time.Duration, ok bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	now := time.Now()
	tokens := min(b.size, b.tokens+max(now.Sub(b.updated), 0).Seconds()*b.rate) - 1
	nanoseconds := math.Round(max(-tokens, 0) / b.rate * float64(time.Second))
	if nanoseconds > float64(max(patience, 0)) {
		return 0, false
	}
	b.tokens, b.updated = tokens, now
	return time.Duration(nanoseconds), true
}
