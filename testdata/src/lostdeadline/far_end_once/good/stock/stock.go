// Package stock counts what is left.
package stock

import (
	"context"
	"database/sql"
)

func Count(ctx context.Context, db *sql.DB) error {
	_, err := db.ExecContext(ctx, "UPDATE stock SET counted = true")
	return err
}
