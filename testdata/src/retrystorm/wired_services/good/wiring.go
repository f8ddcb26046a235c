// Package wiring is silent: the store that it wires in tries once.
package wiring

import (
	"database/sql"

	"example.com/cases/retrystorm/wired_services/good/service"
	"example.com/cases/retrystorm/wired_services/good/store"
)

type Services struct{ Carts *service.Carts }

func New(source string) (*Services, error) {
	db, err := sql.Open("pgx", source)
	if err != nil {
		return nil, err
	}
	return &Services{service.New(store.New(db))}, nil
}
