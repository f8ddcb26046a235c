// Package front is part of a tree that is silent: the deferred fallback is in the method outside the breaker.
package front

import (
	"context"
	"database/sql"

	"example.com/cases/policyorder/deferred_fallback_under_breaker/good/picks"
	"github.com/sony/gobreaker/v2"
)

type Shelf struct {
	store picks.Store
	cb    *gobreaker.CircuitBreaker[string]
}

func New(db *sql.DB) *Shelf {
	return &Shelf{store: picks.Store{DB: db}, cb: gobreaker.NewCircuitBreaker[string](gobreaker.Settings{Name: "picks"})}
}

func (s *Shelf) Show(ctx context.Context, user string) (list string, err error) {
	defer picks.OrDefault(&list, &err)
	return s.cb.Execute(func() (string, error) { return s.store.For(ctx, user) })
}
