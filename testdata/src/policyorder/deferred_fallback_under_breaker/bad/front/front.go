// Package front is part of a tree that is reported: a deferred fallback turns every failure into a default list before the breaker around it sees one.
package front

import (
	"context"
	"database/sql"

	"example.com/cases/policyorder/deferred_fallback_under_breaker/bad/picks"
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
	return s.cb.Execute(func() (string, error) { return s.store.For(ctx, user) }) // want `the gobreaker breaker never sees a failure of SELECT: the function inside it falls back to a success`
}
