// Package tax supports package checkout.
package tax

import (
	"context"
	"database/sql"
	"time"
)

func Rate(ctx context.Context, db *sql.DB) (n int, err error) {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	err = db.QueryRowContext(ctx, "SELECT rate FROM tax").Scan(&n)
	return n, err
}
