// Package admin allows ten seconds to a function that asks for five minutes.
package admin

import (
	"context"
	"database/sql"
	"time"

	"example.com/cases/timeoutbudget/deep_in_other_package/bad/store"
)

func Serve(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	return store.Rebuild(ctx, db) // want `5m.*10s.*Serve`
}
