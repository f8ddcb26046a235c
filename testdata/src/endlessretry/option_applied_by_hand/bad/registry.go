// Package registry is part of a tree that is reported: the shared backoff has its time limit switched off and nothing replaces it.
package registry

import (
	"database/sql"

	"example.com/cases/endlessretry/option_applied_by_hand/bad/internal/pacing"
	"github.com/cenkalti/backoff/v4"
)

type Registry struct{ DB *sql.DB }

func (r *Registry) MarkReady(node string) error {
	return backoff.Retry(func() error { // want `backoff\.Retry repeats UPDATE nodes for ever after a timeout`
		_, err := r.DB.Exec("UPDATE nodes SET ready = true WHERE name = $1", node)
		return err
	}, pacing.New())
}
