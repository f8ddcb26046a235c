// Package carts decodes something other than its backoff, which has no steps.
package carts

import (
	"context"
	"database/sql"
	"encoding/json"
	"k8s.io/apimachinery/pkg/util/wait"
	"time"
)

func Drop(ctx context.Context, db *sql.DB, id string, raw []byte) error {
	b := wait.Backoff{Duration: time.Second}
	if err := json.Unmarshal(raw, &id); err != nil {
		return err
	}
	return wait.ExponentialBackoff(b, func() (bool, error) { // want `wait\.ExponentialBackoff never repeats DELETE: its number of attempts is not set, which`
		_, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id)
		return err == nil, nil
	})
}
