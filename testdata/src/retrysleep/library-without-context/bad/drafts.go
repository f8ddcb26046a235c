// Package drafts gives its context to the query but not to the retry library,
// whose waits therefore run on after cancellation.
package drafts

import (
	"context"
	"database/sql"
	"time"

	"github.com/avast/retry-go/v4"
)

// Discard removes a draft.
func Discard(ctx context.Context, db *sql.DB, id int64) error {
	return retry.Do( // want `retry\.Do.*DELETE`
		func() error {
			_, err := db.ExecContext(ctx, "DELETE FROM drafts WHERE id = $1", id)
			return err
		},
		retry.Attempts(5),
		retry.Delay(2*time.Second),
	)
}
