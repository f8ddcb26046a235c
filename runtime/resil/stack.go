// Package resil guards calls with timeouts, retries, a circuit breaker, a rate
// limiter, a bulkhead and a fallback. A [Stack] always nests them in one order:
//
//	fallback → timeout → retry → breaker → limiter → bulkhead → attempt timeout
//
// Build one stack for each dependency, once, and share it: the breaker, the
// limiter, the bulkhead and the retry budget work by remembering earlier calls.
//
// [Wait], [Sleep], [Jitter], [IsTransient] and [IsOutcomeUnknown] serve
// hand-written loops and need no stack.
package resil

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// Config chooses the policies of a [Stack]. A field left zero leaves its policy
// out, and a pointer to an empty struct takes that policy's defaults.
type Config struct {
	// Timeout bounds the whole call, with every attempt and every wait.
	Timeout  time.Duration
	Retry    *Retry
	Breaker  *Breaker
	Limiter  *Limiter
	Bulkhead *Bulkhead
	// AttemptTimeout bounds each attempt. It must be less than Timeout.
	AttemptTimeout time.Duration
	// OnEvent is called on the caller's goroutine, with no lock held, so
	// several calls to it may run at once.
	OnEvent func(Event)
}

// A Stack runs calls through its policies. It is safe for concurrent use.
// A nil or zero Stack has no policies.
//
// With either timeout set, each attempt runs on a goroutine of its own, so that
// the caller is freed on time. An attempt that ignores its context runs on, and
// keeps its bulkhead slot, until it really ends; its result is then dropped.
// So return results from an attempt rather than assign to captured variables.
type Stack struct {
	timeout        time.Duration
	retry          *retrier
	breaker        *breaker
	limiter        *limiter
	bulkhead       *bulkhead
	attemptTimeout time.Duration
	onEvent        listener
}

// New returns a stack of the policies in c, or an error that names each invalid
// setting. It copies the settings: stacks built from one Config share no state.
func New(c Config) (*Stack, error) {
	var v validator
	setting(&v, "Timeout", &c.Timeout, 0)
	setting(&v, "AttemptTimeout", &c.AttemptTimeout, 0)
	v.require(c.Timeout <= 0 || c.AttemptTimeout < c.Timeout, "AttemptTimeout", c.AttemptTimeout, "less than Timeout")

	s := &Stack{timeout: c.Timeout, attemptTimeout: c.AttemptTimeout, onEvent: c.OnEvent}
	if c.Retry != nil {
		s.retry = newRetrier(&v, *c.Retry)
	}
	if c.Breaker != nil {
		s.breaker = newBreaker(&v, *c.Breaker, s.onEvent)
	}
	if c.Limiter != nil {
		s.limiter = newLimiter(&v, *c.Limiter)
	}
	if c.Bulkhead != nil {
		s.bulkhead = newBulkhead(&v, *c.Bulkhead)
	}
	if v.err != nil {
		return nil, v.err
	}
	return s, nil
}

// WithoutRetry returns a stack for calls that must not be repeated. It shares
// the breaker, limiter and bulkhead of s.
func (s *Stack) WithoutRetry() *Stack {
	if s == nil {
		return nil
	}
	once := *s
	once.retry = nil
	return &once
}

// Do calls fn through the policies of s. The context that fn receives may end
// as soon as fn returns.
func Do[T any](ctx context.Context, s *Stack, fn func(context.Context) (T, error)) (T, error) {
	return run(ctx, s, valueFunc[T](fn))
}

// Run is [Do] for a function with no result.
func Run(ctx context.Context, s *Stack, fn func(context.Context) error) error {
	_, err := run(ctx, s, errorFunc(fn))
	return err
}

// DoOr is [Do] with a fallback, which receives the error that the stack ended
// with, and ctx itself. It is not called if the caller has cancelled ctx.
func DoOr[T any](ctx context.Context, s *Stack, fn func(context.Context) (T, error), fallback func(context.Context, error) (T, error)) (T, error) {
	v, err := Do(ctx, s, fn)
	if err == nil || cancelled(ctx) {
		return v, err
	}
	return fallback(ctx, err)
}

// Wrap is [Do] as a decorator: it returns fn with the policies of s around it.
func Wrap[In, Out any](s *Stack, fn func(context.Context, In) (Out, error)) func(context.Context, In) (Out, error) {
	return func(ctx context.Context, in In) (Out, error) {
		return run(ctx, s, boundFunc[In, Out]{fn, in})
	}
}

// WrapOr is [DoOr] as a decorator.
func WrapOr[In, Out any](s *Stack, fn func(context.Context, In) (Out, error), fallback func(context.Context, In, error) (Out, error)) func(context.Context, In) (Out, error) {
	return func(ctx context.Context, in In) (Out, error) {
		return DoOr(ctx, s,
			func(ctx context.Context) (Out, error) { return fn(ctx, in) },
			func(ctx context.Context, err error) (Out, error) { return fallback(ctx, in, err) })
	}
}

// An operation adapts the caller's function. A closure would do the same, but
// it would be allocated on every call, since a timeout hands it to a goroutine.
type operation[T any] interface {
	call(context.Context) (T, error)
}

type (
	valueFunc[T any]       func(context.Context) (T, error)
	errorFunc              func(context.Context) error
	boundFunc[In, Out any] struct {
		fn func(context.Context, In) (Out, error)
		in In
	}
)

func (f valueFunc[T]) call(ctx context.Context) (T, error)         { return f(ctx) }
func (f boundFunc[In, Out]) call(ctx context.Context) (Out, error) { return f.fn(ctx, f.in) }

//nolint:unparam // operation needs a result
func (f errorFunc) call(ctx context.Context) (struct{}, error) { return struct{}{}, f(ctx) }

// run applies the timeout, then hands on to retry, attempt and execute in turn.
func run[T any, Op operation[T]](ctx context.Context, s *Stack, op Op) (T, error) {
	if s == nil {
		s = new(Stack)
	}
	if s.timeout == 0 {
		return retry(ctx, s, op)
	}
	bounded, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	v, err := retry(bounded, s, op)
	if err != nil && timedOut(ctx, bounded) {
		err = fmt.Errorf("resil: call timed out after %v: %w", s.timeout, err)
		s.onEvent.emit(Event{Kind: TimedOut, Err: err})
	}
	return v, err
}

// attempt makes one pass through the breaker, the limiter and the bulkhead.
func attempt[T any, Op operation[T]](ctx context.Context, s *Stack, op Op) (v T, err error) {
	if err := ctx.Err(); err != nil {
		return v, &unstartedError{err}
	}
	verdict := ignored
	if s.breaker != nil {
		phase, ok := s.breaker.admit()
		if !ok {
			return v, s.turnAway(ErrOpen)
		}
		defer func() { s.breaker.record(phase, verdict) }()
	}
	if err := s.limiter.take(ctx); err != nil {
		return v, s.turnAway(err)
	}
	if err := s.bulkhead.enter(ctx); err != nil {
		return v, s.turnAway(err)
	}
	if s.breaker == nil {
		return execute(ctx, s, op)
	}

	verdict = failed // stands if op panics
	start := s.breaker.now()
	v, err = execute(ctx, s, op)
	verdict = s.breaker.judge(ctx, err, start)
	return v, err
}

// turnAway returns the error for an attempt that err kept from starting.
func (s *Stack) turnAway(err error) error {
	if !isRejection(err) {
		return &unstartedError{err}
	}
	s.onEvent.emit(Event{Kind: Rejected, Err: err})
	return err
}

// A validator gathers every invalid setting, so that one error names them all.
type validator struct{ err error }

func (v *validator) require(ok bool, name string, value any, want string) {
	if !ok {
		v.err = errors.Join(v.err, fmt.Errorf("resil: %s is %v; it must be %s", name, value, want))
	}
}

// setting refuses a negative or NaN value. It replaces that, or zero, with the default.
func setting[T int | float64 | time.Duration](v *validator, name string, value *T, byDefault T) {
	if *value > 0 {
		return
	}
	v.require(*value == 0, name, *value, "zero or more")
	*value = byDefault
}

// share is setting for a fraction.
func share(v *validator, name string, value *float64, byDefault float64) {
	setting(v, name, value, byDefault)
	v.require(*value <= 1, name, *value, "at most 1")
}
