// Package guard is part of a tree that is silent: the shared options stop the retry on a rejection.
package guard

import (
	"errors"

	"github.com/avast/retry-go/v4"
	"github.com/sony/gobreaker/v2"
)

type Breaker struct {
	cb *gobreaker.CircuitBreaker[int]
}

func New(name string) *Breaker {
	return &Breaker{cb: gobreaker.NewCircuitBreaker[int](gobreaker.Settings{Name: name})}
}

func (b *Breaker) Call(fn func() (int, error)) (int, error) {
	n, err := b.cb.Execute(fn)

	return n, err
}

func rejected(err error) bool {
	return errors.Is(err, gobreaker.ErrOpenState) || errors.Is(err, gobreaker.ErrTooManyRequests)
}

func not[T any](f func(T) bool) func(T) bool { return func(v T) bool { return !f(v) } }

func Options() []retry.Option { return []retry.Option{retry.Attempts(5), retry.RetryIf(not(rejected))} }
