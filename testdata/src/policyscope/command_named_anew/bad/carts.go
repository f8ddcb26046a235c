// Package carts gives each call a circuit of its own, by putting a new id in its name.
package carts

import (
	"context"
	"database/sql"

	"github.com/afex/hystrix-go/hystrix"
	"github.com/google/uuid"
)

func Clear(ctx context.Context, db *sql.DB, cart string) error {
	return hystrix.DoC(ctx, "clear-"+uuid.NewString(), func(ctx context.Context) error { // want `hystrix breaker is built anew for each call`
		_, err := db.ExecContext(ctx, "DELETE FROM lines WHERE cart = $1", cart)
		return err
	}, nil)
}
