// Package jobs uses its deadline in one branch of two.
package jobs

import (
	"context"
	"database/sql"
	"time"
)

func Finish(db *sql.DB, id string, keep bool) (err error) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	if keep {
		_, err = db.ExecContext(ctx, "UPDATE jobs SET done = true WHERE id = $1", id)
	} else {
		_, err = db.ExecContext(context.Background(), "DELETE FROM jobs WHERE id = $1", id) // want `DELETE gets context\.Background\(\) although a context with a deadline is in scope`
	}
	return err
}
