// Package registry is part of a tree that is silent: an option applied after the zero restores a time limit.
package registry

import (
	"database/sql"
	"time"

	"example.com/cases/endlessretry/option_applied_by_hand/good/internal/pacing"
	"github.com/cenkalti/backoff/v4"
)

type Registry struct{ DB *sql.DB }

func (r *Registry) MarkReady(node string) error {
	return backoff.Retry(func() error {
		_, err := r.DB.Exec("UPDATE nodes SET ready = true WHERE name = $1", node)
		return err
	}, pacing.New(backoff.WithMaxElapsedTime(2*time.Minute)))
}
