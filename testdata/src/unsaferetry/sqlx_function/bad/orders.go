// Package orders inserts through one of sqlx's functions in each attempt.
package orders

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/jmoiron/sqlx"
)

func Place(ctx context.Context, db sqlx.QueryerContext, item string) (id int, err error) {
	err = retry.Do(func() error {
		return sqlx.GetContext(ctx, db, &id, "INSERT INTO orders (item) VALUES ($1) RETURNING id", item) // want `INSERT INTO orders is tried up to 10 times by retry\.Do with`
	})
	return id, err
}
