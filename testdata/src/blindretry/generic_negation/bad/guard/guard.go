// Package guard is part of a tree that is reported: the retry repeats the rejections of its own breaker.
package guard

import (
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
