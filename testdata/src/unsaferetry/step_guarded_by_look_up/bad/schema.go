// Package schema records a migration again when the step after it fails.
package schema

import (
	"context"
	"database/sql"
	"time"
)

func migrate(ctx context.Context, db *sql.DB) error {
	var version int
	if err := db.QueryRowContext(ctx, "SELECT max(version) FROM migrations").Scan(&version); err != nil {
		return err
	}
	_, _ = db.ExecContext(ctx, "INSERT INTO migrations (version) VALUES (7)")
	return db.PingContext(ctx)
}

func Open(ctx context.Context, db *sql.DB) (err error) {
	for range 5 {
		if err = migrate(ctx, db); err == nil { // want `INSERT INTO migrations`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
