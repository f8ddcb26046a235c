// Package pol is part of a tree that is silent: the list is written innermost first and reversed before use.
package pol

import (
	"slices"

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
	ps := []failsafe.Policy[any]{s.Slots, s.Breaker}
	slices.Reverse(ps)
	return failsafe.With(ps...)
}
