// Package stock is silent: the context is renewed at the end of each failed round.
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
	for range 3 {
		n, err = r.count(ctx)
		if !errors.Is(err, context.DeadlineExceeded) {
			break
		}
		cancel()
		time.Sleep(100 * time.Millisecond)
		ctx, cancel = context.WithTimeout(parent, 2*time.Second)
		defer cancel()
	}
	return n, err
}
