// Package sweep gives each statement a deadline.
package sweep

import (
	"context"
	"database/sql"
	"time"
)

type Carts struct{ DB *sql.DB }

func (c Carts) Run(ctx context.Context) {
	for range time.Tick(time.Minute) {
		ctx, cancel := context.WithTimeout(ctx, time.Second)
		c.DB.ExecContext(ctx, "DELETE FROM carts WHERE expired")
		cancel()
	}
}
