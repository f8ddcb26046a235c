// Package again is part of a tree that is reported: an option cuts the whole budget to 3 s while each attempt keeps the default 5 s.
package again

import (
	"context"
	"time"
)

type Retrier struct {
	tries           int
	budget, attempt time.Duration
}

type Option func(*Retrier)

func Budget(d time.Duration) Option     { return func(r *Retrier) { r.budget = d } }
func PerAttempt(d time.Duration) Option { return func(r *Retrier) { r.attempt = d } }

func New(opts ...Option) *Retrier {
	r := &Retrier{tries: 3, budget: 30 * time.Second, attempt: 5 * time.Second}
	for _, o := range opts {
		o(r)
	}
	return r
}

func (r *Retrier) once(ctx context.Context, f func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, r.attempt)
	defer cancel()
	return f(ctx)
}

func (r *Retrier) Do(ctx context.Context, f func(context.Context) error) (err error) {
	ctx, cancel := context.WithTimeout(ctx, r.budget)
	defer cancel()
	for range r.tries {
		if err = r.once(ctx, f); err == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(100 * time.Millisecond):
		}
	}
	return err
}
