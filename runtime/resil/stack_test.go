//go:build go1.25

package resil_test

import (
	"context"
	"errors"
	"log/slog"
	"math"
	"math/rand/v2"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/resilvet/resilvet/runtime/internal/expect"
	"github.com/resilvet/resilvet/runtime/resil"
)

func TestInvalidSettingsAreNamed(t *testing.T) {
	for want, c := range map[string]resil.Config{
		"Timeout is -1ns":           {Timeout: -1},
		"AttemptTimeout is -1ns":    {AttemptTimeout: -1},
		"AttemptTimeout is 1s":      {Timeout: time.Second, AttemptTimeout: time.Second},
		"Retry.Attempts is -1":      {Retry: &resil.Retry{Attempts: -1}},
		"Retry.Delay is 1s":         {Retry: &resil.Retry{Delay: time.Second, MaxDelay: ms}},
		"Retry.MaxDelay is -1ns":    {Retry: &resil.Retry{MaxDelay: -1}},
		"Retry.Jitter is 7":         {Retry: &resil.Retry{Jitter: 7}},
		"Retry.BudgetRatio is 10":   {Retry: &resil.Retry{BudgetRatio: 10}},
		"Retry.BudgetFloor is -1":   {Retry: &resil.Retry{BudgetFloor: -1}},
		"Breaker.Window is -1":      {Breaker: &resil.Breaker{Window: -1}},
		"Breaker.MinCalls is 5":     {Breaker: &resil.Breaker{Window: 4, MinCalls: 5}},
		"Breaker.FailureRate is 50": {Breaker: &resil.Breaker{FailureRate: 50}},
		"Breaker.SlowCall is -1ns":  {Breaker: &resil.Breaker{SlowCall: -1}},
		"Breaker.SlowRate is NaN":   {Breaker: &resil.Breaker{SlowRate: math.NaN()}},
		"Breaker.CoolDown is -1ns":  {Breaker: &resil.Breaker{CoolDown: -1}},
		"Breaker.Probes is -1":      {Breaker: &resil.Breaker{Probes: -1}},
		"Limiter.Rate is +Inf":      {Limiter: &resil.Limiter{Rate: math.Inf(1)}},
		"Limiter.Burst is -1":       {Limiter: &resil.Limiter{Burst: -1}},
		"Limiter.MaxWait is -1ns":   {Limiter: &resil.Limiter{MaxWait: -1}},
		"Bulkhead.Slots is -1":      {Bulkhead: &resil.Bulkhead{Slots: -1}},
		"Bulkhead.MaxWait is -1ns":  {Bulkhead: &resil.Bulkhead{MaxWait: -1}},
	} {
		if _, err := resil.New(c); err == nil || !strings.HasPrefix(err.Error(), "resil: "+want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("error = %v, want only %s", err, want)
		}
	}
}

func TestStackWithNoPolicies(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, s := range []*resil.Stack{nil, {}, newStack(t, resil.Config{})} {
		var calls atomic.Int64
		expect.Equal[error](t, "error", resil.Run(t.Context(), s.WithoutRetry(), counted(&calls, returns(errDown))), errDown)
		err := resil.Run(ended, s, counted(&calls, returns(nil)))
		expect.Is(t, err, context.Canceled)
		expect.Equal(t, "outcome unknown", resil.IsOutcomeUnknown(err), false)
		expect.Equal(t, "calls", calls.Load(), 1)
	}
}

func TestTimeoutFreesTheCallerNotTheSlot(t *testing.T) {
	for kind, c := range map[resil.EventKind]resil.Config{
		resil.TimedOut:        {Timeout: time.Second},
		resil.AttemptTimedOut: {AttemptTimeout: time.Second},
	} {
		synctest.Test(t, func(t *testing.T) {
			var j journal
			c.Bulkhead, c.OnEvent = &resil.Bulkhead{Slots: 1}, j.add
			s, began := newStack(t, c), time.Now()
			v, err := resil.Do(t.Context(), s, func(context.Context) (string, error) {
				time.Sleep(time.Minute)
				return "late", nil
			})
			expect.Is(t, err, context.DeadlineExceeded)
			expect.Equal(t, "value", v, "")
			expect.Equal(t, "freed at", time.Since(began), time.Second)
			expect.Equal(t, "outcome unknown", resil.IsOutcomeUnknown(err), true)

			expect.Is(t, resil.Run(t.Context(), s, returns(nil)), resil.ErrFull)
			time.Sleep(time.Minute)
			expect.Is(t, resil.Run(t.Context(), s, returns(nil)), nil)
			expect.Is(t, resil.Run(deadlineIn(t, ms), s, hangs), context.DeadlineExceeded) // the caller's own: no event
			expect.Equal(t, "events", j.kinds(), []resil.EventKind{kind, resil.Rejected})
		})
	}
}

func TestPanics(t *testing.T) {
	var log strings.Builder
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))

	synctest.Test(t, func(t *testing.T) {
		var s *resil.Stack
		for _, timeout := range []time.Duration{0, time.Second} {
			s = newStack(t, resil.Config{Timeout: timeout, Bulkhead: &resil.Bulkhead{Slots: 1}})
			expect.Equal(t, "panic", panicOf(func() {
				_ = resil.Run(t.Context(), s, func(context.Context) error { panic("in time") })
			}), "in time")

			exited := start(t.Context(), s, func(context.Context) error { runtime.Goexit(); return nil })
			synctest.Wait()
			expect.Equal(t, "results after Goexit", len(exited), 0)
			expect.Is(t, resil.Run(t.Context(), s, returns(nil)), nil)
		}

		expect.Is(t, resil.Run(t.Context(), s, func(context.Context) error {
			time.Sleep(2 * time.Second)
			panic("too late")
		}), context.DeadlineExceeded)
		time.Sleep(time.Minute)
		expect.Is(t, resil.Run(t.Context(), s, returns(nil)), nil)
	})
	if !strings.Contains(log.String(), `panic="too late"`) {
		t.Errorf("the late panic is not in the log: %s", &log)
	}
}

func TestOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var j journal
		s := newStack(t, resil.Config{
			Timeout:        time.Minute,
			Retry:          &resil.Retry{Attempts: 9, Jitter: resil.NoJitter},
			Breaker:        &resil.Breaker{Window: 2},
			Limiter:        &resil.Limiter{Rate: 0.001, Burst: 2},
			Bulkhead:       &resil.Bulkhead{Slots: 1},
			AttemptTimeout: time.Second,
			OnEvent:        j.add,
		})
		lookup := resil.WrapOr(s,
			func(ctx context.Context, _ string) (string, error) { return "", hangs(ctx) },
			func(ctx context.Context, id string, err error) (string, error) {
				expect.Is(t, err, resil.ErrOpen) // not ErrLimited, though the tokens are gone too
				return "cached " + id, ctx.Err()
			})
		v, err := lookup(t.Context(), "a")
		expect.Is(t, err, nil)
		expect.Equal(t, "value", v, "cached a")
		expect.Equal(t, "events", j.kinds(), []resil.EventKind{
			resil.AttemptTimedOut, resil.Retrying,
			resil.AttemptTimedOut, resil.StateChanged, resil.Retrying,
			resil.Rejected,
		})
		expect.Is(t, resil.Run(t.Context(), s.WithoutRetry(), returns(nil)), resil.ErrOpen)
	})
}

func TestNoSlotIsHeldDuringBackoff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStack(t, resil.Config{Retry: &resil.Retry{}, Bulkhead: &resil.Bulkhead{Slots: 1}})
		retrying := start(t.Context(), s, returns(errDown))
		synctest.Wait()
		expect.Is(t, resil.Run(t.Context(), s, returns(nil)), nil)
		expect.Is(t, <-retrying, errDown)
	})
}

func TestFallback(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStack(t, resil.Config{Timeout: time.Second})
		get := func(ctx context.Context) (int, error) {
			return resil.DoOr(ctx, s,
				func(ctx context.Context) (int, error) { return 0, hangs(ctx) },
				func(ctx context.Context, _ error) (int, error) { return 7, ctx.Err() })
		}
		v, err := get(t.Context())
		expect.Is(t, err, nil)
		expect.Equal(t, "value after a timeout", v, 7)
		v, err = get(cancelledAfter(t, ms))
		expect.Is(t, err, context.Canceled)
		expect.Equal(t, "value after a cancellation", v, 0)
	})
}

func TestSuccessAllocatesNothing(t *testing.T) {
	s := newStack(t, resil.Config{Retry: &resil.Retry{}, Breaker: &resil.Breaker{}, Limiter: &resil.Limiter{Rate: 1e9}, Bulkhead: &resil.Bulkhead{}})
	ctx, succeed := t.Context(), returns(nil)
	double := resil.Wrap(s, func(_ context.Context, n int) (int, error) { return 2 * n, nil })
	expect.Equal(t, "allocations", testing.AllocsPerRun(1000, func() {
		a, errA := double(ctx, 1000)
		b, errB := resil.Do(ctx, s, func(context.Context) (int, error) { return 2000, nil })
		if err := errors.Join(errA, errB, resil.Run(ctx, s, succeed)); err != nil || a != b {
			t.Fatal(a, b, err)
		}
	}), 0)
}

func TestStackSurvivesAMixOfFailures(t *testing.T) {
	for _, maxWait := range []time.Duration{0, 5 * ms} {
		mixFailures(t, maxWait)
	}
}

func mixFailures(t *testing.T, maxWait time.Duration) {
	synctest.Test(t, func(t *testing.T) {
		const slots = 4
		s := newStack(t, resil.Config{
			Timeout:        200 * ms,
			Retry:          &resil.Retry{Delay: ms},
			Breaker:        &resil.Breaker{Window: 10, CoolDown: 5 * ms},
			Limiter:        &resil.Limiter{Rate: 2000, MaxWait: 5 * ms},
			Bulkhead:       &resil.Bulkhead{Slots: slots, MaxWait: maxWait},
			AttemptTimeout: 10 * ms,
		})
		var running atomic.Int64
		var wg sync.WaitGroup
		for seed := range uint64(32) {
			wg.Go(func() {
				random := rand.New(rand.NewPCG(seed, 0))
				for range 100 {
					work := takes(time.Duration(random.IntN(15))*ms, []error{nil, errDown}[random.IntN(2)])
					_ = resil.Run(cancelledAfter(t, time.Duration(random.IntN(40))*ms), s, func(ctx context.Context) error {
						defer running.Add(-1)
						if running.Add(1) > slots {
							t.Error("the bulkhead overflowed")
						}
						return work(ctx)
					})
					time.Sleep(ms)
				}
			})
		}
		wg.Wait()
		time.Sleep(time.Second)

		// No probe and no slot has leaked.
		for range 10 {
			_ = resil.Run(t.Context(), s, takes(ms, nil))
			time.Sleep(10 * ms)
		}
		for range slots {
			wg.Go(func() { expect.Is(t, resil.Run(t.Context(), s, takes(9*ms, nil)), nil) })
		}
		wg.Wait()
	})
}
