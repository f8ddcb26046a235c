// Package counts sleeps between goto attempts although it has a context.
package counts

import (
	"context"
	"database/sql"
	"time"
)

func Users(ctx context.Context, db *sql.DB) (n int, err error) {
	tries := 0
again:
	err = db.QueryRowContext(ctx, "SELECT count(*) FROM users").Scan(&n)
	if err != nil && tries < 3 {
		tries++
		time.Sleep(time.Duration(tries) * time.Second) // want `Users.*SELECT`
		goto again
	}
	return n, err
}
