// Package pol is part of a tree that is reported: the executor puts the bulkhead outside the breaker.
package pol

import (
	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/bulkhead"
	"github.com/failsafe-go/failsafe-go/circuitbreaker"
)

type Set struct {
	Breaker circuitbreaker.CircuitBreaker[any]
	Slots   bulkhead.Bulkhead[any]
}

func NewSet() *Set {
	return &Set{Breaker: circuitbreaker.NewWithDefaults[any](), Slots: bulkhead.New[any](16)}
}

func (s *Set) Executor() failsafe.Executor[any] {
	return failsafe.With[any](s.Slots, s.Breaker)
}
