// Package breakers supports package profile.
package breakers

import (
	"sync"

	"github.com/sony/gobreaker/v2"
)

var known sync.Map

func For(name string) *gobreaker.CircuitBreaker[any] {
	cb := gobreaker.NewCircuitBreaker[any](gobreaker.Settings{Name: name})
	kept, _ := known.LoadOrStore(name, cb)
	return kept.(*gobreaker.CircuitBreaker[any])
}
