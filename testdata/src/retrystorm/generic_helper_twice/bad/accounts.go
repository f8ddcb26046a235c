// Package accounts uses one retry helper at two levels.
package accounts

import (
	"context"
	"database/sql"
	"time"
)

func thrice[T any](f func() (T, error)) (v T, err error) {
	for range 3 {
		if v, err = f(); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return v, err
}

func lock(ctx context.Context, db *sql.DB, id int) (sql.Result, error) {
	return thrice(func() (sql.Result, error) {
		return db.ExecContext(ctx, "UPDATE accounts SET locked = true WHERE id = $1", id)
	})
}

func Close(ctx context.Context, db *sql.DB, id int) (sql.Result, error) {
	return thrice(func() (sql.Result, error) {
		if _, err := lock(ctx, db, id); err != nil { // want `UPDATE accounts.*\b3 × 3 = 9\b.*Close.*lock`
			return nil, err
		}
		return db.ExecContext(ctx, "DELETE FROM sessions WHERE account = $1", id)
	})
}
