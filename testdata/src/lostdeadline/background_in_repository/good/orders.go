// Package orders is fine: the query gets the deadline.
package orders

import (
	"context"
	"time"

	"github.com/jmoiron/sqlx"
)

type base struct{ db *sqlx.DB }

type Repo[T any] struct{ base }

func (r Repo[T]) One(ctx context.Context, id int64) (out T, err error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	if err := r.db.PingContext(ctx); err != nil {
		return out, err
	}
	err = r.db.GetContext(ctx, &out, "SELECT * FROM orders WHERE id = $1", id)
	return out, err
}
