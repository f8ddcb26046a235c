// Package orders is silent: the statement only reads.
package orders

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/jmoiron/sqlx"
)

func Place(ctx context.Context, db sqlx.QueryerContext, item string) (id int, err error) {
	err = retry.Do(func() error {
		return sqlx.GetContext(ctx, db, &id, "SELECT id FROM orders WHERE item = $1", item)
	})
	return id, err
}
