// Package leases doubles its delay on a copy, so the growth is lost.
package leases

import (
	"context"
	"database/sql"
	"time"
)

type pacer struct{ delay time.Duration }

func (p pacer) pause() {
	time.Sleep(p.delay)
	p.delay *= 2
}

func Release(ctx context.Context, db *sql.DB, id int) (err error) {
	p := pacer{delay: 50 * time.Millisecond}
	for range 6 { // want `DELETE.*\b6\b.*Release.*backoff`
		if _, err = db.ExecContext(ctx, "DELETE FROM leases WHERE id = ?", id); err == nil {
			return nil
		}
		p.pause()
	}
	return err
}
