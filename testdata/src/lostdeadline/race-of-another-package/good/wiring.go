// Package wiring is silent: the statement has a deadline of its own.
package wiring

import (
	"context"
	"database/sql"
	"time"

	"example.com/cases/lostdeadline/race-of-another-package/good/race"
)

func Clear(db *sql.DB) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	return race.Within(time.Second, func() error {
		_, err := db.ExecContext(ctx, "DELETE FROM carts")
		return err
	})
}
