// Package guard is part of a tree that is silent: a deferred call replaces a rejection with a default item.
package guard

import (
	"time"

	"github.com/sony/gobreaker/v2"
)

type Guard[T any] struct{ cb *gobreaker.CircuitBreaker[T] }

func New[T any](name string) *Guard[T] {
	return &Guard[T]{cb: gobreaker.NewCircuitBreaker[T](gobreaker.Settings{Name: name, Timeout: 30 * time.Second})}
}
func (g *Guard[T]) Do(op func() (T, error)) (T, error) { return g.cb.Execute(op) }
