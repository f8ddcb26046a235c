// Package carts is silent: a sink that it merely puts behind another package's wrapper need not be able to fail.
package carts

import (
	"context"
	"database/sql"
	"log"

	"example.com/cases/deadretry/behind_others_wrapper/good/again"
)

type bestEffort struct{ db *sql.DB }

func (s bestEffort) Drop(ctx context.Context, id string) error {
	if _, err := s.db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id); err != nil {
		log.Print(err)
	}
	return nil
}

func Drop(ctx context.Context, db *sql.DB, id string) error {
	return again.Retrying{Next: bestEffort{db}}.Drop(ctx, id)
}
