// Package exports polls for a state on a fixed ticker, which is no retry.
package exports

import (
	"context"
	"time"

	"github.com/jmoiron/sqlx"
)

func State(ctx context.Context, db *sqlx.DB, id int) (state string, err error) {
	tick := time.NewTicker(time.Second)
	defer tick.Stop()
	for {
		err = db.GetContext(ctx, &state, "SELECT state FROM exports WHERE id = $1", id)
		if err != nil || state == "done" {
			return state, err
		}
		select {
		case <-tick.C:
		case <-ctx.Done():
			return "", ctx.Err()
		}
	}
}
