// Package nodes sets Steps.
package nodes

import (
	"context"
	"database/sql"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

type Registry struct {
	db       *sql.DB
	schedule wait.Backoff
}

func New(db *sql.DB) *Registry {
	return &Registry{db: db, schedule: wait.Backoff{Duration: time.Second, Factor: 2, Jitter: 0.1, Steps: 5}}
}

func (r *Registry) Remove(ctx context.Context, name string) error {
	return wait.ExponentialBackoffWithContext(ctx, r.schedule, func(ctx context.Context) (bool, error) {
		_, err := r.db.ExecContext(ctx, "DELETE FROM nodes WHERE name = $1", name)
		return err == nil, nil
	})
}
