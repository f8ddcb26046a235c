// Package copies is silent: the context with a deadline was for one step, and has been cancelled.
package copies

import (
	"context"
	"database/sql"
	"time"
)

func Copy(from, to *sql.DB) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	err := from.PingContext(ctx)
	cancel()
	if err != nil {
		return err
	}
	_, err = to.ExecContext(context.Background(), "DELETE FROM copies")
	return err
}
