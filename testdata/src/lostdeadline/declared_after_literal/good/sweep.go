// Package sweep is silent: the context with a deadline is declared below the literal, which cannot name it.
package sweep

import (
	"context"
	"database/sql"
	"time"
)

func Start(db *sql.DB, schedule func(func() error)) error {
	sweep := func() error {
		_, err := db.ExecContext(context.Background(), "DELETE FROM carts")
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	schedule(sweep)
	return db.PingContext(ctx)
}
