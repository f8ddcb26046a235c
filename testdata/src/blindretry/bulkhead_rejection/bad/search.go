// Package search retries the rejections of its own bulkhead.
package search

import (
	"context"
	"database/sql"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/bulkhead"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
)

var (
	slots = bulkhead.New[string](8)
	again = retrypolicy.NewBuilder[string]().WithDelay(time.Second).Build()
)

func Title(ctx context.Context, db *sql.DB, id int) (string, error) {
	return failsafe.With[string](again).Compose(slots).WithContext(ctx).Get(func() (title string, err error) { // want `SELECT.*\b3\b.*failsafe-go.*its own bulkhead`
		err = db.QueryRowContext(ctx, "SELECT title FROM docs WHERE id = $1", id).Scan(&title)
		return title, err
	})
}
