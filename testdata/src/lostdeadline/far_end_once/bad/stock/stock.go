// Package stock counts what is left.
package stock

import (
	"context"
	"database/sql"
)

func Count(ctx context.Context, db *sql.DB) error {
	_, err := db.ExecContext(context.Background(), "UPDATE stock SET counted = true")
	return err
}
