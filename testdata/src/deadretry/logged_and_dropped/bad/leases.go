// Package leases extends leases that are stored in SQL.
//
// The closure logs the error and returns nil, so the library takes every first
// attempt for a success.
//
// Constructed.
package leases

import (
	"context"
	"database/sql"
	"log/slog"
	"time"

	"github.com/avast/retry-go/v4"
)

type Keeper struct{ DB *sql.DB }

func (k *Keeper) Extend(ctx context.Context, id string, until time.Time) error {
	return retry.Do(func() error { // want `retry\.Do.*UPDATE leases`
		_, err := k.DB.ExecContext(ctx, "UPDATE leases SET expires = $2 WHERE id = $1", id, until)
		if err != nil {
			slog.Warn("lease not extended", "id", id, "err", err)
		}
		return nil
	}, retry.Context(ctx), retry.Attempts(4))
}
