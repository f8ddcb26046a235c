// Package jobs repeats a failed query at once.
package jobs

import (
	"context"
	"database/sql"
	"log"
)

func finished(ctx context.Context, db *sql.DB, id int) error {
	var phase string
	if err := db.QueryRowContext(ctx, "SELECT phase FROM jobs WHERE id = $1", id).Scan(&phase); err != nil {
		return err
	}
	log.Print(phase)
	return nil
}

func Join(ctx context.Context, db *sql.DB, id int) (err error) {
	for range 10 { // want `SELECT.*\b10\b.*Join`
		if err = finished(ctx, db, id); err == nil {
			break
		}
	}
	return err
}
