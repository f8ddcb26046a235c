// Package jobs is silent: its deadline belongs to another branch.
package jobs

import (
	"context"
	"database/sql"
	"time"
)

func Finish(db *sql.DB, id string, keep bool) (err error) {
	if keep {
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
		defer cancel()
		_, err = db.ExecContext(ctx, "UPDATE jobs SET done = true WHERE id = $1", id)
	} else {
		_, err = db.ExecContext(context.Background(), "DELETE FROM jobs WHERE id = $1", id)
	}
	return err
}
