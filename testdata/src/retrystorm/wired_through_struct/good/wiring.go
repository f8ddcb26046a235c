// Package wiring is silent: the store that it wires in tries once.
package wiring

import (
	"database/sql"

	"example.com/cases/retrystorm/wired_through_struct/good/service"
	"example.com/cases/retrystorm/wired_through_struct/good/store"
)

type Services struct{ Carts *service.Carts }

func New(source string) (*Services, error) {
	db, err := sql.Open("pgx", source)
	if err != nil {
		return nil, err
	}
	return &Services{service.New(service.Deps{Store: store.New(db)})}, nil
}
