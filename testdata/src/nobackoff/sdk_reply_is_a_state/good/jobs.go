// Package jobs is silent: the driver has checked the reply, so what its caller finds fault with is a state, and the loop polls.
package jobs

import (
	"context"
	"database/sql"
	"fmt"
)

func finished(ctx context.Context, db *sql.DB, id int) error {
	var phase string
	if err := db.QueryRowContext(ctx, "SELECT phase FROM jobs WHERE id = $1", id).Scan(&phase); err != nil {
		return err
	}
	if phase != "done" {
		return fmt.Errorf("job is %s", phase)
	}
	return nil
}

func Join(ctx context.Context, db *sql.DB, id int) (err error) {
	for range 10 {
		if err = finished(ctx, db, id); err == nil {
			break
		}
	}
	return err
}
