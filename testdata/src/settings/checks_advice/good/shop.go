// Package shop is silent: advice is off by default.
package shop

import (
	"context"
	"database/sql"
	"time"
)

func Check(ctx context.Context, db *sql.DB) (err error) {
	for range 3 {
		if err = db.PingContext(ctx); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
