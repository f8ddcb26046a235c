// Package seats jumps straight back after any database error.
package seats

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
)

func Hold(ctx context.Context, pool *pgxpool.Pool, seat int) error {
	n := 0
top: // want `UPDATE seats.*\b4\b.*Hold`
	actx, cancel := context.WithTimeout(ctx, 2*time.Second)
	_, err := pool.Exec(actx, "UPDATE seats SET held = true WHERE id = $1", seat)
	cancel()
	if n++; n < 4 && err != nil {
		goto top
	}
	return err
}
