// Package wiring wires a service that retries to a store that retries.
package wiring

import (
	"database/sql"

	"example.com/cases/retrystorm/wired_through_struct/bad/service"
	"example.com/cases/retrystorm/wired_through_struct/bad/store"
)

type Services struct{ Carts *service.Carts }

func New(source string) (*Services, error) {
	db, err := sql.Open("pgx", source)
	if err != nil {
		return nil, err
	}
	return &Services{service.New(service.Deps{Store: store.New(db)})}, nil // want `DELETE is sent up to 3 × 4 = 12 times, because`
}
