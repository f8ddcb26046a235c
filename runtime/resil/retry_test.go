//go:build go1.25

package resil_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/resilvet/resilvet/runtime/internal/expect"
	"github.com/resilvet/resilvet/runtime/resil"
)

// waits returns the pauses between the attempts of a call that fails n times.
func waits(t *testing.T, r resil.Retry, n int) (pauses []time.Duration) {
	var last time.Time
	expect.Is(t, resil.Run(t.Context(), newStack(t, resil.Config{Retry: &r}), func(context.Context) error {
		if !last.IsZero() {
			pauses = append(pauses, time.Since(last))
		}
		if last = time.Now(); len(pauses) < n {
			return errDown
		}
		return nil
	}), nil)
	return pauses
}

func TestBackoffDoublesUpToItsCeiling(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := resil.Retry{Attempts: 5, Jitter: resil.NoJitter}
		expect.Equal(t, "waits", waits(t, r, 3), []time.Duration{100 * ms, 200 * ms, 400 * ms})
		r.MaxDelay = 250 * ms
		expect.Equal(t, "capped waits", waits(t, r, 4), []time.Duration{100 * ms, 200 * ms, 250 * ms, 250 * ms})
		r.Attempts = 100
		expect.Equal(t, "wait 99", waits(t, r, 99)[98], 250*ms)
	})
}

// spans checks that draws stay within a range, and come near both of its ends.
func spans(t *testing.T, draw func() time.Duration, low, high time.Duration) {
	t.Helper()
	least, most := time.Duration(math.MaxInt64), time.Duration(0)
	for range 500 {
		d := draw()
		least, most = min(least, d), max(most, d)
	}
	if near := (high - low) / 10; least < low || least > low+near || most > high || most < high-near {
		t.Errorf("draws span %v to %v, want %v to %v", least, most, low, high)
	}
}

func TestProportionalJitter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := resil.Retry{Attempts: 4, Jitter: resil.ProportionalJitter}
		for i, d := range []time.Duration{100 * ms, 200 * ms, 400 * ms} {
			spans(t, func() time.Duration { return waits(t, r, 3)[i] }, d/2, d*3/2)
		}
		r.MaxDelay = 400 * ms
		spans(t, func() time.Duration { return waits(t, r, 3)[2] }, 200*ms, 400*ms)
	})
}

func TestClientsThatFailTogetherSpreadOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// peak is the most of 400 retries that arrive in any one of the 10 ms slots.
		peak := func(jitter resil.JitterMode) int {
			arrivals := make([]time.Duration, 400)
			var wg sync.WaitGroup
			for i := range arrivals {
				wg.Go(func() { arrivals[i] = waits(t, resil.Retry{Jitter: jitter}, 1)[0] })
			}
			wg.Wait()
			slots := make([]int, 11)
			for _, at := range arrivals {
				slots[at/(10*ms)]++
			}
			return slices.Max(slots)
		}
		expect.Equal(t, "peak without jitter", peak(resil.NoJitter), 400)
		got := peak(resil.FullJitter)
		t.Logf("peak with full jitter: %d of 400", got)
		if got > 90 { // eight standard deviations above the mean of 40
			t.Error("the clients did not spread out")
		}
	})
}

func TestRetryStops(t *testing.T) {
	busy := func(d time.Duration) error { return &resil.StatusError{Code: 429, RetryAfter: d} }
	for _, tc := range []struct {
		name     string
		err      error
		deadline time.Duration
		calls    int64
		took     time.Duration
	}{
		{"with no wait after the last attempt", errDown, 0, 3, 300 * ms},
		{"with no wait past the deadline", errDown, 250 * ms, 2, 100 * ms},
		{"after honouring Retry-After", busy(20 * time.Second), time.Minute, 3, 40 * time.Second},
		{"when Retry-After passes the deadline", busy(2 * time.Second), time.Second, 1, 0},
		{"when Retry-After is unreasonable", busy(time.Hour), 0, 1, 0},
		{"at a 400", &resil.StatusError{Code: 400}, 0, 1, 0},
		{"at a rejection", resil.ErrOpen, 0, 1, 0},
		{"at an error that it does not know", errors.New("no"), 0, 1, 0},
	} {
		t.Run(tc.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx := t.Context()
				if tc.deadline > 0 {
					ctx = deadlineIn(t, tc.deadline)
				}
				s := newStack(t, resil.Config{Retry: &resil.Retry{Jitter: resil.NoJitter}})
				var calls atomic.Int64
				began := time.Now()
				expect.Is(t, resil.Run(ctx, s, counted(&calls, returns(tc.err))), tc.err)
				expect.Equal(t, "calls", calls.Load(), tc.calls)
				expect.Equal(t, "time taken", time.Since(began), tc.took)
			})
		})
	}
}

func TestCancellationInterruptsAWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStack(t, resil.Config{Retry: &resil.Retry{Jitter: resil.NoJitter}})
		began := time.Now()
		err := resil.Run(cancelledAfter(t, 30*ms), s, returns(errDown))
		expect.Is(t, err, context.Canceled)
		expect.Is(t, err, errDown)
		expect.Equal(t, "time taken", time.Since(began), 30*ms)
		expect.Equal(t, "outcome unknown", resil.IsOutcomeUnknown(err), true)
	})
}

func TestLaterAttemptsDoNotHideAnUnknownOutcome(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for first, want := range map[int]bool{503: true, 429: false} {
			s := newStack(t, resil.Config{Retry: &resil.Retry{}, Breaker: &resil.Breaker{Window: 1}})
			err := resil.Run(t.Context(), s, returns(&resil.StatusError{Code: first}))
			expect.Is(t, err, resil.ErrOpen)
			expect.Equal(t, fmt.Sprint("outcome unknown after ", first), resil.IsOutcomeUnknown(err), want)
		}
	})
}

func TestNestedRetriesDoNotMultiply(t *testing.T) {
	type call = func(context.Context) error
	synctest.Test(t, func(t *testing.T) {
		plain := func(fn call) call {
			return func(ctx context.Context) (err error) {
				for range 3 {
					if err = fn(ctx); err == nil {
						break
					}
				}
				return err
			}
		}
		stacked := func(fn call) call {
			s := newStack(t, resil.Config{Retry: &resil.Retry{Attempts: 3}})
			return func(ctx context.Context) error { return fmt.Errorf("layer: %w", resil.Run(ctx, s, fn)) }
		}
		for want, layer := range map[int64]func(call) call{27: plain, 3: stacked} {
			var calls atomic.Int64
			expect.Is(t, layer(layer(layer(counted(&calls, returns(errDown)))))(t.Context()), errDown)
			expect.Equal(t, "calls", calls.Load(), want)
		}
	})
}

func TestBudget(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStack(t, resil.Config{Retry: &resil.Retry{Delay: 1, MaxDelay: 1}})
		retries := func(n int64, err error) int64 {
			var calls atomic.Int64
			var wg sync.WaitGroup
			for range n {
				wg.Go(func() { expect.Is(t, resil.Run(t.Context(), s, counted(&calls, returns(err))), err) })
			}
			wg.Wait()
			return calls.Load() - n
		}
		expect.Equal(t, "retries of 1000 failing calls: a tenth, and the floor", retries(1000, errDown), 100+10)
		expect.Equal(t, "retries with the budget spent", retries(1, errDown), 0)
		time.Sleep(time.Second)
		expect.Equal(t, "retries of a quiet client", retries(1, errDown), 2)

		for range 5000 {
			retries(1, nil)
		}
		if got := retries(500, errDown); got < 100 || got > 100+50+10 {
			t.Errorf("%d retries after a healthy spell, want the 100 saved and at most 60 more", got)
		}
	})
}

func TestHelpersForLoops(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for attempt, ceiling := range map[int]time.Duration{-1: 100 * ms, 0: 100 * ms, 3: 800 * ms, 7: 10 * time.Second, math.MaxInt: 10 * time.Second} {
			spans(t, func() time.Duration {
				began := time.Now()
				expect.Is(t, resil.Wait(t.Context(), attempt), nil)
				return time.Since(began)
			}, 0, ceiling)
		}
		spans(t, func() time.Duration { return resil.Jitter(time.Second) }, 500*ms, 1500*ms)
		spans(t, func() time.Duration { return resil.Jitter(math.MaxInt64) }, math.MaxInt64/2, math.MaxInt64)
		expect.Equal(t, "Jitter(-1)", resil.Jitter(-1), 0)

		ctx, began := cancelledAfter(t, ms), time.Now()
		expect.Is(t, resil.Sleep(ctx, time.Hour), context.Canceled)
		expect.Is(t, resil.Sleep(ctx, 0), context.Canceled)
		expect.Is(t, resil.Wait(ctx, 9), context.Canceled)
		expect.Equal(t, "time taken", time.Since(began), ms)
	})
}
