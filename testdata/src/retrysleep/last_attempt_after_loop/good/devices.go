// Package devices is silent: the wait after the loop's last round is followed by one more attempt.
package devices

import (
	"context"
	"database/sql"
	"time"
)

const attempts = 4

type Repo struct{ DB *sql.DB }

func (r *Repo) Forget(ctx context.Context, id string) (err error) {
	for i := range attempts - 1 {
		_, err = r.DB.ExecContext(ctx, "DELETE FROM devices WHERE id = $1", id)
		if err == nil {
			return nil
		}
		if err := sleep(ctx, 100*time.Millisecond<<i); err != nil {
			return err
		}
	}
	_, err = r.DB.ExecContext(ctx, "DELETE FROM devices WHERE id = $1", id)
	return err
}

func sleep(ctx context.Context, d time.Duration) error {
	t := time.NewTimer(d)
	defer t.Stop()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-t.C:
		return nil
	}
}
