// Package seats jumps back only after a serialization conflict.
package seats

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

func Hold(ctx context.Context, pool *pgxpool.Pool, seat int) error {
	n := 0
top:
	actx, cancel := context.WithTimeout(ctx, 2*time.Second)
	_, err := pool.Exec(actx, "UPDATE seats SET held = true WHERE id = $1", seat)
	cancel()
	var pg *pgconn.PgError
	if n++; n < 4 && errors.As(err, &pg) && pg.Code == "40001" {
		goto top
	}
	return err
}
