// Package carts is silent: all its calls share one name.
package carts

import (
	"context"
	"database/sql"

	"github.com/afex/hystrix-go/hystrix"
)

func Clear(ctx context.Context, db *sql.DB, cart string) error {
	return hystrix.DoC(ctx, "clear", func(ctx context.Context) error {
		_, err := db.ExecContext(ctx, "DELETE FROM lines WHERE cart = $1", cart)
		return err
	}, nil)
}
