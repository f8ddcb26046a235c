// Package breakers supports package profile.
package breakers

import (
	"github.com/sony/gobreaker/v2"
)

func For(name string) *gobreaker.CircuitBreaker[any] {
	cb := gobreaker.NewCircuitBreaker[any](gobreaker.Settings{Name: name})
	return cb
}
