// Package ledger gives each try two seconds, and then uses the context of the whole.
package ledger

import (
	"context"
	"database/sql"
	"time"
)

func eachTry(ctx context.Context, try func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	return try(ctx)
}

func Settle(ctx context.Context, db *sql.DB) error {
	whole, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	return eachTry(whole, func(context.Context) error {
		_, err := db.ExecContext(whole, "DELETE FROM holds WHERE settled") // want `DELETE does not get the context of the eachTry timeout`
		return err
	})
}
