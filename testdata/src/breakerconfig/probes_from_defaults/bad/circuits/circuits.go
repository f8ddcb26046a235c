// Package circuits is part of a tree that is reported: the default settings allow five probes, and gobreaker reopens on one failed probe.
package circuits

import (
	"context"
	"time"

	"github.com/sony/gobreaker/v2"
)

type Option func(*gobreaker.Settings)

func Probes(n uint32) Option { return func(s *gobreaker.Settings) { s.MaxRequests = n } }

func OpenFor(d time.Duration) Option { return func(s *gobreaker.Settings) { s.Timeout = d } }

type Circuit[T any] struct{ cb *gobreaker.CircuitBreaker[T] }

func New[T any](name string, opts ...Option) Circuit[T] {
	st := gobreaker.Settings{Name: name}
	for _, o := range append([]Option{Probes(5), OpenFor(time.Minute)}, opts...) {
		o(&st)
	}
	return Circuit[T]{cb: gobreaker.NewCircuitBreaker[T](st)}
}

func (c Circuit[T]) Or(ctx context.Context, def T, op func(context.Context) (T, error)) T {
	v, err := c.cb.Execute(func() (T, error) {
		ctx, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		return op(ctx)
	})
	if err != nil {
		return def
	}
	return v
}
