// Package stock is reported: a timeout is retried under the very context that expired.
package stock

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

type Repo struct{ DB *sql.DB }

func (r *Repo) count(ctx context.Context) (n int, err error) {
	err = r.DB.QueryRowContext(ctx, "SELECT count(*) FROM stock").Scan(&n)
	return n, err
}

func (r *Repo) Count(parent context.Context) (n int, err error) {
	ctx, cancel := context.WithTimeout(parent, 2*time.Second)
	defer cancel()
	for range 3 { // want `the loop in Repo\.Count repeats SELECT after a timeout under the context that has just expired`
		n, err = r.count(ctx)
		if !errors.Is(err, context.DeadlineExceeded) {
			break
		}
		time.Sleep(100 * time.Millisecond)
	}
	return n, err
}
