// Package sweep has two services that use their whole life's context for each statement.
package sweep

import (
	"context"
	"database/sql"
	"time"
)

type Carts struct{ DB *sql.DB }

func (c Carts) Run(ctx context.Context) {
	for range time.Tick(time.Minute) {
		c.DB.ExecContext(ctx, "DELETE FROM carts WHERE expired")
	}
}

type Holds struct{ DB *sql.DB }

func (h Holds) Run(ctx context.Context) {
	for range time.Tick(time.Minute) {
		h.DB.ExecContext(ctx, "DELETE FROM holds WHERE expired")
	}
}
