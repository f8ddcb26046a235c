// Package shop asks for a rule that is advice.
package shop

import (
	"context"
	"database/sql"
	"time"
)

func Check(ctx context.Context, db *sql.DB) (err error) {
	for range 3 { // want `nojitter: db\.PingContext.*\b1s`
		if err = db.PingContext(ctx); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
