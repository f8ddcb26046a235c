package resil

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"
	"time"
)

// execute runs op under the attempt timeout, and frees its bulkhead slot when op ends.
func execute[T any, Op operation[T]](ctx context.Context, s *Stack, op Op) (T, error) {
	if s.attemptTimeout > 0 {
		bounded, cancel := context.WithTimeout(ctx, s.attemptTimeout)
		defer cancel()
		v, err := await(bounded, s.bulkhead, op)
		if err != nil && timedOut(ctx, bounded) {
			err = fmt.Errorf("resil: attempt timed out after %v: %w", s.attemptTimeout, err)
			s.onEvent.emit(Event{Kind: AttemptTimedOut, Err: err})
		}
		return v, err
	}
	if s.timeout > 0 {
		return await(ctx, s.bulkhead, op)
	}
	defer s.bulkhead.leave()
	return op.call(ctx)
}

// An ending is how a function ended: it returned, panicked or called runtime.Goexit.
type ending[T any] struct {
	value    T
	err      error
	returned bool
	panicked any
}

// await runs op on a new goroutine and ends as op does, unless ctx ends first.
func await[T any, Op operation[T]](ctx context.Context, slot *bulkhead, op Op) (T, error) {
	done := make(chan ending[T], 1)
	go func() {
		var e ending[T]
		defer func() {
			if e.panicked = recover(); e.panicked != nil {
				// The caller may be gone, and panicking there loses this stack.
				slog.ErrorContext(ctx, "resil: attempt panicked", "panic", e.panicked, "stack", string(debug.Stack()))
			}
			slot.leave()
			done <- e
		}()
		e.value, e.err = op.call(ctx)
		e.returned = true
	}()

	var e ending[T]
	select {
	case e = <-done:
	case <-ctx.Done():
		select {
		case e = <-done:
		default:
			return e.value, ctx.Err()
		}
	}
	switch {
	case e.panicked != nil:
		panic(e.panicked)
	case !e.returned:
		runtime.Goexit()
	case e.err != nil && !fits(ctx, 0):
		// Give the same error whether op or the select saw the deadline first.
		var zero T
		return zero, context.DeadlineExceeded
	}
	return e.value, e.err
}

// fits reports whether ctx would still have time left after d.
func fits(ctx context.Context, d time.Duration) bool {
	deadline, ok := ctx.Deadline()
	return !ok || d < time.Until(deadline)
}

// timedOut reports whether the deadline that bounded adds to parent has passed.
func timedOut(parent, bounded context.Context) bool {
	inherited, _ := parent.Deadline()
	own, _ := bounded.Deadline()
	return !own.Equal(inherited) && !fits(bounded, 0)
}

func cancelled(ctx context.Context) bool {
	return errors.Is(ctx.Err(), context.Canceled)
}
