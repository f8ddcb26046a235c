// Package parcels keeps its breaker inside a copy of its receiver.
package parcels

import (
	"context"
	"database/sql"

	"github.com/sony/gobreaker"
)

type guards struct{ circuit *gobreaker.CircuitBreaker }

type Tracker struct {
	db     *sql.DB
	guards guards
}

func (t Tracker) Forget(ctx context.Context, parcel string) error {
	if t.guards.circuit == nil {
		t.guards.circuit = gobreaker.NewCircuitBreaker(gobreaker.Settings{}) // want `breaker is built anew for each call`
	}
	_, err := t.guards.circuit.Execute(func() (any, error) {
		return t.db.ExecContext(ctx, "DELETE FROM parcels WHERE id = $1", parcel)
	})
	return err
}
