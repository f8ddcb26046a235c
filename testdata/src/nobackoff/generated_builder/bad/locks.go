// Package locks repeats at once a statement that code of the shape of ent's sends.
package locks

import (
	"context"
)

type LockDelete struct {
	run func(context.Context) (int, error)
}

func (d *LockDelete) Exec(ctx context.Context) (int, error) { return d.run(ctx) }

func Release(ctx context.Context, statement *LockDelete) (err error) {
	for range 3 { // want `statement.Exec is tried up to 3 times.*with no wait`
		if _, err = statement.Exec(ctx); err == nil {
			break
		}
	}
	return err
}
