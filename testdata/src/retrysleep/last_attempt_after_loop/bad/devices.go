// Package devices is reported: the loop also waits after its last attempt.
package devices

import (
	"context"
	"database/sql"
	"time"
)

const attempts = 4

type Repo struct{ DB *sql.DB }

func (r *Repo) Forget(ctx context.Context, id string) (err error) {
	for i := range attempts {
		_, err = r.DB.ExecContext(ctx, "DELETE FROM devices WHERE id = $1", id)
		if err == nil {
			return nil
		}
		if err := sleep(ctx, 100*time.Millisecond<<i); err != nil { // want `the loop in Repo\.Forget also sleeps after the last attempt of DELETE`
			return err
		}
	}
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
