// Package pay is silent: the statement that the generic method repeats sets a value.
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

func SetBalance(ctx context.Context, db *sql.DB, account string, cents int) (sql.Result, error) {
	return Retrier{Pause: time.Second}.Do(func() (sql.Result, error) {
		return db.ExecContext(ctx, "UPDATE accounts SET cents = $1 WHERE id = $2", cents, account)
	})
}
