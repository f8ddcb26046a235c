// Package sweep makes a root context in a literal that could name one with a deadline.
package sweep

import (
	"context"
	"database/sql"
	"time"
)

func Start(db *sql.DB, schedule func(func() error)) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	sweep := func() error {
		_, err := db.ExecContext(context.Background(), "DELETE FROM carts") // want `DELETE gets context\.Background`
		return err
	}
	schedule(sweep)
	return db.PingContext(ctx)
}
