// Package pods is silent: each round takes another pod from the queue.
package pods

import (
	"context"
	"database/sql"
)

type Queue interface {
	Get() (string, error)
}

type Source interface {
	Get() (string, error)
}

func Claim(ctx context.Context, db *sql.DB, pods Queue) error {
	for ctx.Err() == nil {
		pod, err := pods.Get()
		if err != nil {
			return err
		}
		if _, err := db.ExecContext(ctx, "UPDATE pods SET taken = true WHERE name = $1", pod); err == nil {
			break
		}
	}
	return ctx.Err()
}
