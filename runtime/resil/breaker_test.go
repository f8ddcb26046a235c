//go:build go1.25

package resil_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/resilvet/resilvet/runtime/internal/expect"
	"github.com/resilvet/resilvet/runtime/resil"
)

func newBreaker(t *testing.T, b resil.Breaker) (*resil.Stack, *journal) {
	j := new(journal)
	return newStack(t, resil.Config{Breaker: &b, OnEvent: j.add}), j
}

// cooledDown returns a breaker whose next call is a probe.
func cooledDown(t *testing.T, probes int) (*resil.Stack, *journal) {
	s, j := newBreaker(t, resil.Breaker{Window: 1, CoolDown: time.Second, Probes: probes})
	expect.Is(t, resil.Run(t.Context(), s, returns(errDown)), errDown)
	time.Sleep(time.Second)
	return s, j
}

func TestBreakerOpensAndRecovers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, j := newBreaker(t, resil.Breaker{Window: 4, MinCalls: 4, FailureRate: 0.5, CoolDown: 2 * time.Second, Probes: 2})
		seen := 0
		var errs []error
		var states []resil.State
		for range 8 {
			errs = append(errs, resil.Run(t.Context(), s, func(context.Context) error {
				if seen++; seen <= 4 {
					return errDown
				}
				return nil
			}))
			states = append(states, j.state())
			time.Sleep(time.Second)
		}
		expect.Equal(t, "errors", errs, []error{errDown, errDown, errDown, errDown, resil.ErrOpen, nil, nil, nil})
		expect.Equal(t, "states", states, []resil.State{resil.Closed, resil.Closed, resil.Closed, resil.Open, resil.Open, resil.HalfOpen, resil.Closed, resil.Closed})
		expect.Equal(t, "calls that the service saw", seen, 7)
	})
}

func TestProbes(t *testing.T) {
	for name, tc := range map[string]struct {
		probes  int
		results []error
		want    resil.State
	}{
		"first of two fails":  {2, []error{errDown}, resil.Open},
		"second of two fails": {2, []error{nil, errDown}, resil.Open},
		"one of three fails":  {3, []error{errDown, nil, nil}, resil.Closed},
		"two of three fail":   {3, []error{errDown, errDown}, resil.Open},
		"one is cancelled":    {1, []error{context.Canceled, nil}, resil.Closed},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s, j := cooledDown(t, tc.probes)
				for _, err := range tc.results {
					expect.Is(t, resil.Run(t.Context(), s, returns(err)), err)
				}
				expect.Equal(t, "state", j.state(), tc.want)
			})
		})
	}
}

func TestProbesAreLimited(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, j := cooledDown(t, 2)
		var calls atomic.Int64
		for range 50 {
			start(t.Context(), s, counted(&calls, takes(ms, nil)))
		}
		time.Sleep(time.Second)
		expect.Equal(t, "probes", calls.Load(), 2)
		expect.Equal(t, "state", j.state(), resil.Closed)
	})
}

func TestHungProbeDoesNotHoldTheBreaker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, j := cooledDown(t, 1)
		start(t.Context(), s, hangs)
		time.Sleep(30 * time.Second)
		expect.Is(t, resil.Run(t.Context(), s, returns(nil)), resil.ErrOpen)
		time.Sleep(time.Second)
		expect.Is(t, resil.Run(t.Context(), s, returns(nil)), nil)
		expect.Equal(t, "state", j.state(), resil.Closed)
	})
}

func TestLateResultIsNotAProbe(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, j := newBreaker(t, resil.Breaker{Window: 1, CoolDown: time.Second, Probes: 2})
		late := start(t.Context(), s, takes(5*time.Second, errDown))
		synctest.Wait()
		expect.Is(t, resil.Run(t.Context(), s, returns(errDown)), errDown)
		time.Sleep(time.Second)
		expect.Is(t, resil.Run(t.Context(), s, returns(nil)), nil)
		expect.Is(t, <-late, errDown)
		expect.Equal(t, "state", j.state(), resil.HalfOpen)
	})
}

func TestWindowSlides(t *testing.T) {
	// Each history opens the breaker on its last call, and not before.
	for _, history := range []string{"..xx", "x...x...x.x", "........x....x..x"} {
		s, j := newBreaker(t, resil.Breaker{Window: 4})
		for i, c := range history {
			err := map[rune]error{'x': errDown}[c]
			expect.Is(t, resil.Run(t.Context(), s, returns(err)), err)
			expect.Equal(t, "open after "+history[:i+1], j.state() == resil.Open, i == len(history)-1)
		}
	}
}

func TestSlowCallsOpenTheBreaker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, j := newBreaker(t, resil.Breaker{Window: 2, SlowCall: time.Second, SlowRate: 1})
		for i, d := range []time.Duration{time.Second - 1, time.Second, time.Second} {
			expect.Is(t, resil.Run(t.Context(), s, takes(d, nil)), nil)
			expect.Equal(t, "open", j.state() == resil.Open, i == 2)
		}
	})
}

func TestWhatTheBreakerCounts(t *testing.T) {
	// After one failure in a window of two, another opens the breaker at once;
	// after a call that was ignored it takes one more, and after a success, two.
	const failure, ignored, success = 0, 1, 2
	other := errors.New("other")
	for name, tc := range map[string]struct {
		ctx  func(*testing.T, time.Duration) context.Context
		fn   func(context.Context) error
		want int
	}{
		"an unknown error":      {deadlineIn, returns(other), failure},
		"a 429":                 {deadlineIn, returns(&resil.StatusError{Code: 429}), failure},
		"a permanent 503":       {deadlineIn, returns(resil.Permanent(errDown)), failure},
		"a deadline":            {deadlineIn, hangs, failure},
		"a panic":               {deadlineIn, func(context.Context) error { panic("boom") }, failure},
		"a 404":                 {deadlineIn, returns(&resil.StatusError{Code: 404}), success},
		"a refusal":             {deadlineIn, returns(resil.Refused(other)), success},
		"a cancellation":        {cancelledAfter, hangs, ignored},
		"a masked cancellation": {cancelledAfter, takes(2*ms, other), ignored},
		"an inner bulkhead":     {deadlineIn, returns(resil.ErrFull), ignored},
		"an inner limiter":      {deadlineIn, returns(resil.ErrLimited), ignored},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s, _ := newBreaker(t, resil.Breaker{Window: 2, FailureRate: 1})
				expect.Is(t, resil.Run(t.Context(), s, returns(errDown)), errDown)
				panicOf(func() { _ = resil.Run(tc.ctx(t, ms), s, tc.fn) })
				more := 0
				for more < 3 && errors.Is(resil.Run(t.Context(), s, returns(errDown)), errDown) {
					more++
				}
				expect.Equal(t, "failures until open", more, tc.want)
			})
		})
	}
}

func TestBreakerIgnoresItsOwnStacksQueues(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStack(t, resil.Config{
			Breaker: &resil.Breaker{Window: 1, SlowCall: 500 * ms},
			Limiter: &resil.Limiter{Rate: 1, MaxWait: time.Second},
		})
		expect.Is(t, resil.Run(t.Context(), s, returns(nil)), nil)
		expect.Is(t, resil.Run(deadlineIn(t, ms), s, returns(nil)), resil.ErrLimited)
		expect.Is(t, resil.Run(t.Context(), s, returns(nil)), nil) // queues for longer than SlowCall
		expect.Is(t, resil.Run(t.Context(), s, returns(nil)), nil)
	})
}

func TestListenerMayUseTheStack(t *testing.T) {
	var s *resil.Stack
	var inner error
	s = newStack(t, resil.Config{Breaker: &resil.Breaker{Window: 1}, OnEvent: func(e resil.Event) {
		if e.Kind == resil.StateChanged {
			inner = resil.Run(t.Context(), s, returns(nil))
		}
	}})
	expect.Is(t, resil.Run(t.Context(), s, returns(errDown)), errDown)
	expect.Is(t, inner, resil.ErrOpen)
}
