// Package rerun is part of a tree that is reported: the runner's delay has no default and the only caller sets just the attempts, so the sleep lasts zero.
package rerun

import (
	"context"
	"time"
)

type settings struct {
	attempts int
	delay    time.Duration
}

type Option func(*settings)

func WithAttempts(n int) Option { return func(s *settings) { s.attempts = n } }

func WithDelay(d time.Duration) Option { return func(s *settings) { s.delay = d } }

type Runner struct{ cfg settings }

func New(opts ...Option) *Runner {
	cfg := settings{attempts: 3}
	for _, o := range opts {
		o(&cfg)
	}
	return &Runner{cfg: cfg}
}

func (r *Runner) Do(ctx context.Context, op func(context.Context) error) (err error) {
	for i := range r.cfg.attempts {
		if i > 0 {
			time.Sleep(r.cfg.delay)
		}
		if err = op(ctx); err == nil {
			return nil
		}
	}
	return err
}
