package resil

import (
	"context"
	"fmt"
	"math"
	"sync/atomic"
	"time"
)

// Retry holds the settings of a retry. It repeats only failures for which
// [IsTransient] is true, and never starts a wait that would pass the deadline.
//
// It waits at least as long as a [StatusError] asks. A call with no deadline
// gives up instead if that is longer than both a minute and MaxDelay.
type Retry struct {
	// Attempts caps the attempts, the first included. Zero means 3.
	Attempts int
	// Delay is the first wait, before jitter; each later one doubles. Zero
	// means 100 ms, or MaxDelay if that is less.
	Delay time.Duration
	// MaxDelay caps each wait. Zero means 10 s, or Delay if that is more.
	MaxDelay time.Duration
	// Jitter says how waits are spread. Zero means FullJitter.
	Jitter JitterMode
	// BudgetRatio is the share of a retry that each call through the stack
	// earns. All callers spend from the same budget. Zero means 0.1.
	BudgetRatio float64
	// BudgetFloor is how many retries a second are allowed beyond those
	// earned, so that a quiet client can still retry. Zero means 10.
	BudgetFloor int
}

// A JitterMode says how a retry spreads its waits.
type JitterMode int

// The ways to spread a wait whose backoff is d.
const (
	FullJitter         JitterMode = iota // between 0 and d
	ProportionalJitter                   // within ±50% of d
	NoJitter                             // exactly d
)

// A RetryError says that a retry gave up. It is never transient, so a retry
// further out does not multiply the attempts already made.
type RetryError struct {
	Attempts int   // the attempts made, a rejected one included
	Err      error // the last failure

	reason       string
	maybeApplied bool // whether any attempt had an unknown outcome
}

func (e *RetryError) Error() string {
	return fmt.Sprintf("resil: gave up after attempt %d (%s): %v", e.Attempts, e.reason, e.Err)
}

func (e *RetryError) Unwrap() error { return e.Err }

type retrier struct {
	Retry
	budget budget
}

func newRetrier(v *validator, r Retry) *retrier {
	setting(v, "Retry.Attempts", &r.Attempts, 3)
	setting(v, "Retry.MaxDelay", &r.MaxDelay, max(defaultMaxDelay, r.Delay))
	setting(v, "Retry.Delay", &r.Delay, min(defaultDelay, r.MaxDelay))
	v.require(r.Delay <= r.MaxDelay, "Retry.Delay", r.Delay, "at most Retry.MaxDelay")
	v.require(FullJitter <= r.Jitter && r.Jitter <= NoJitter, "Retry.Jitter", r.Jitter, "FullJitter, ProportionalJitter or NoJitter")
	share(v, "Retry.BudgetRatio", &r.BudgetRatio, 0.1)
	setting(v, "Retry.BudgetFloor", &r.BudgetFloor, 10)
	if r.Attempts == 1 {
		return nil
	}
	return &retrier{r, budget{
		income: int64(math.Round(r.BudgetRatio * retryCost)),
		floor:  newBucket(float64(r.BudgetFloor), r.BudgetFloor),
	}}
}

// retry makes attempts until one succeeds or there is a reason to give up.
func retry[T any, Op operation[T]](ctx context.Context, s *Stack, op Op) (T, error) {
	if s.retry == nil {
		return attempt(ctx, s, op)
	}
	s.retry.budget.earn()
	maybeApplied := false
	for n := 1; ; n++ {
		v, err := attempt(ctx, s, op)
		if err == nil || n == 1 && !IsTransient(err) {
			return v, err
		}
		maybeApplied = maybeApplied || IsOutcomeUnknown(err)
		delay, reason := s.retry.next(ctx, n, err)
		if reason != "" {
			return v, &RetryError{n, err, reason, maybeApplied}
		}
		s.onEvent.emit(Event{Kind: Retrying, Err: err, Attempt: n, Delay: delay})
		if ended := Sleep(ctx, delay); ended != nil {
			return v, &RetryError{n, fmt.Errorf("%w; last failure: %w", ended, err), "interrupted", maybeApplied}
		}
	}
}

// next returns the wait that follows the failure of attempt n, or the reason to give up.
func (r *retrier) next(ctx context.Context, n int, err error) (delay time.Duration, reason string) {
	delay = backoff(r.Delay, r.MaxDelay, n-1)
	switch r.Jitter {
	case FullJitter:
		delay = between(0, delay)
	case ProportionalJitter:
		delay = around(delay, r.MaxDelay)
	case NoJitter:
	}
	if status, ok := find[*StatusError](err); ok {
		delay = max(delay, status.RetryAfter)
	}

	_, hasDeadline := ctx.Deadline()
	switch {
	case !IsTransient(err):
		return 0, "not transient"
	case n == r.Attempts:
		return 0, "no attempts left"
	case !fits(ctx, delay):
		return 0, "no time left"
	case !hasDeadline && delay > max(r.MaxDelay, time.Minute):
		return 0, "asked to wait " + delay.String()
	case ctx.Err() == nil && !r.budget.spend():
		return 0, "retry budget spent"
	}
	return delay, ""
}

const (
	retryCost = 1_000_000
	// maxBalance keeps a long healthy spell from paying for a storm.
	maxBalance = 100 * retryCost
)

// A budget holds retries to a share of calls, plus a floor.
type budget struct {
	income  int64 // for each call
	balance atomic.Int64
	floor   *bucket
}

// earn writes nothing once the budget is full, so healthy callers do not contend.
func (b *budget) earn() {
	if b.balance.Load() < maxBalance {
		b.balance.Add(b.income)
	}
}

func (b *budget) spend() bool {
	if withdraw(&b.balance, retryCost) {
		return true
	}
	_, ok := b.floor.reserve(0)
	return ok
}
