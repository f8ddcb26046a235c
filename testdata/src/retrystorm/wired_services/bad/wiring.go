// Package wiring wires a service that retries to a store that retries.
package wiring

import (
	"database/sql"

	"example.com/cases/retrystorm/wired_services/bad/service"
	"example.com/cases/retrystorm/wired_services/bad/store"
)

type Services struct{ Carts *service.Carts }

func New(source string) (*Services, error) {
	db, err := sql.Open("pgx", source)
	if err != nil {
		return nil, err
	}
	return &Services{service.New(store.New(db))}, nil // want `DELETE is sent up to 3 × 4 = 12 times, because`
}
