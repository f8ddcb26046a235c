// Package outbox resets its backoff once, before the loop.
package outbox

import (
	"context"
	"time"

	"github.com/cenkalti/backoff/v4"
	"github.com/jackc/pgx/v5/pgxpool"
)

func MarkSent(ctx context.Context, pool *pgxpool.Pool, id int) (err error) {
	b := backoff.NewExponentialBackOff()
	b.Reset()
	for range 8 {
		if _, err = pool.Exec(ctx, "UPDATE outbox SET sent = true WHERE id = $1", id); err == nil {
			return nil
		}
		time.Sleep(b.NextBackOff())
	}
	return err
}
