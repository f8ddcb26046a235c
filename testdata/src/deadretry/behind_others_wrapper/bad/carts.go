// Package carts writes an attempt that never returns its failure.
package carts

import (
	"context"
	"database/sql"
	"log"

	"example.com/cases/deadretry/behind_others_wrapper/bad/again"
)

func Drop(ctx context.Context, db *sql.DB, id string) error {
	return again.Do(func() error { // want `DELETE`
		if _, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id); err != nil {
			log.Print(err)
		}
		return nil
	})
}
