// Package copies makes a root context while one with a deadline runs.
package copies

import (
	"context"
	"database/sql"
	"time"
)

func Copy(from, to *sql.DB) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	if err := from.PingContext(ctx); err != nil {
		return err
	}
	_, err := to.ExecContext(context.Background(), "DELETE FROM copies") // want `DELETE gets`
	return err
}
