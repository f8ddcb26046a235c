//go:build go1.25

package resil_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/resilvet/resilvet/runtime/internal/expect"
	"github.com/resilvet/resilvet/runtime/resil"
)

func TestBulkheadRejectsTheThirdCaller(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStack(t, resil.Config{Bulkhead: &resil.Bulkhead{Slots: 2}})
		first, second := start(t.Context(), s, takes(ms, nil)), start(t.Context(), s, takes(ms, nil))
		synctest.Wait()
		expect.Is(t, resil.Run(t.Context(), s, returns(nil)), resil.ErrFull)
		expect.Is(t, <-first, nil)
		expect.Is(t, <-second, nil)
		expect.Is(t, resil.Run(t.Context(), s, returns(nil)), nil)
	})
}

func TestBulkheadWaitsUpToItsLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStack(t, resil.Config{Bulkhead: &resil.Bulkhead{Slots: 1, MaxWait: 100 * ms}})
		began := time.Now()
		start(t.Context(), s, takes(150*ms, nil))
		synctest.Wait()
		expect.Is(t, resil.Run(t.Context(), s, returns(nil)), resil.ErrFull)
		expect.Equal(t, "rejected at", time.Since(began), 100*ms)

		err := resil.Run(deadlineIn(t, 10*ms), s, returns(nil))
		expect.Is(t, err, context.DeadlineExceeded)
		expect.Equal(t, "outcome unknown", resil.IsOutcomeUnknown(err), false)

		expect.Is(t, resil.Run(t.Context(), s, returns(nil)), nil)
		expect.Equal(t, "served at", time.Since(began), 150*ms)
	})
}

func TestLimiterOfTwoASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStack(t, resil.Config{Limiter: &resil.Limiter{Rate: 2}})
		for _, pause := range []time.Duration{0, time.Second, time.Hour} {
			time.Sleep(pause)
			for _, want := range []error{nil, nil, resil.ErrLimited, resil.ErrLimited} {
				expect.Is(t, resil.Run(t.Context(), s, returns(nil)), want)
			}
		}
	})
}

func TestLimiterWaitsUpToItsLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStack(t, resil.Config{Limiter: &resil.Limiter{Rate: 10, Burst: 1, MaxWait: 200 * ms}})
		began := time.Now()
		served := make(chan time.Duration, 3)
		for range 3 {
			start(t.Context(), s, func(context.Context) error {
				served <- time.Since(began)
				return nil
			})
		}
		synctest.Wait()
		expect.Is(t, resil.Run(t.Context(), s, returns(nil)), resil.ErrLimited)
		expect.Equal(t, "served at", []time.Duration{<-served, <-served, <-served}, []time.Duration{0, 100 * ms, 200 * ms})

		expect.Is(t, resil.Run(deadlineIn(t, 100*ms), s, returns(nil)), resil.ErrLimited)
		expect.Is(t, resil.Run(cancelledAfter(t, ms), s, returns(nil)), context.Canceled)
		expect.Equal(t, "ended at", time.Since(began), 201*ms)
	})
}
