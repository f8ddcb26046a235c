// Package stock is silent: the backoff outlives the round.
package stock

import (
	"context"
	"database/sql"
	"time"
)

type pace struct{ next time.Duration }

func (p *pace) wait() {
	time.Sleep(p.next)
	p.next = min(2*p.next, time.Minute)
}

func Reset(ctx context.Context, db *sql.DB) (err error) {
	p := &pace{next: time.Second}
	for range 5 {
		if _, err = db.ExecContext(ctx, "UPDATE stock SET level = 0"); err == nil {
			break
		}
		p.wait()
	}
	return err
}
