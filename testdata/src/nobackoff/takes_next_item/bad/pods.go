// Package pods claims the same pod again at once.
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

func Claim(ctx context.Context, db *sql.DB, pods Source) error {
	for ctx.Err() == nil { // want `UPDATE pods is retried by the loop in Claim with no wait`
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
