// Package outbox resets its backoff in every round, so the wait never grows.
package outbox

import (
	"context"
	"time"

	"github.com/cenkalti/backoff/v4"
	"github.com/jackc/pgx/v5/pgxpool"
)

func MarkSent(ctx context.Context, pool *pgxpool.Pool, id int) (err error) {
	b := backoff.NewExponentialBackOff()
	for range 8 { // want `UPDATE outbox.*\b8\b.*MarkSent.*backoff`
		b.Reset()
		if _, err = pool.Exec(ctx, "UPDATE outbox SET sent = true WHERE id = $1", id); err == nil {
			return nil
		}
		time.Sleep(b.NextBackOff())
	}
	return err
}
