// Package admin is silent: the longer timeout lies deep in another package, which serves other callers too.
package admin

import (
	"context"
	"database/sql"
	"time"

	"example.com/cases/timeoutbudget/deep_in_other_package/good/store"
)

func Serve(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	return store.Tidy(ctx, db)
}
