// Package tax supports package checkout.
package tax

import (
	"context"
	"database/sql"
	"time"
)

func Rate(ctx context.Context, db *sql.DB, limit time.Duration) (n int, err error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	err = db.QueryRowContext(ctx, "SELECT rate FROM tax").Scan(&n)
	return n, err
}
