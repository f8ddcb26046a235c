// Package carts is silent: the steps may come from the file.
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
	if err := json.Unmarshal(raw, &b); err != nil {
		return err
	}
	return wait.ExponentialBackoffWithContext(ctx, b, func(ctx context.Context) (bool, error) {
		_, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id)
		return err == nil, nil
	})
}
