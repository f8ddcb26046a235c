// Package locks is silent: it waits between attempts.
package locks

import (
	"context"
	"time"
)

type LockDelete struct {
	run func(context.Context) (int, error)
}

func (d *LockDelete) Exec(ctx context.Context) (int, error) { return d.run(ctx) }

func Release(ctx context.Context, statement *LockDelete) (err error) {
	for range 3 {
		if _, err = statement.Exec(ctx); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
