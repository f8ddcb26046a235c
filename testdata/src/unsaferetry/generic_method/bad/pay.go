// Package pay repeats an increment through a generic method.
package pay

import (
	"context"
	"database/sql"
	"time"
)

type Retrier struct{ Pause time.Duration }

func (r Retrier) Do[T any](attempt func() (T, error)) (result T, err error) {
	for range 3 {
		if result, err = attempt(); err == nil {
			break
		}
		time.Sleep(r.Pause)
	}
	return result, err
}

func Credit(ctx context.Context, db *sql.DB, account string, cents int) (sql.Result, error) {
	return Retrier{Pause: time.Second}.Do(func() (sql.Result, error) {
		return db.ExecContext(ctx, "UPDATE accounts SET cents = cents + $1 WHERE id = $2", cents, account) // want `UPDATE.*3 times`
	})
}
