// Package shop has two callers whose deadline is lost at one place, which is one fault.
package shop

import (
	"context"
	"database/sql"
	"time"

	"example.com/cases/lostdeadline/far_end_once/bad/stock"
)

func Open(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	return stock.Count(ctx, db) // want `UPDATE stock gets context.Background\(\) in stock.Count although ctx`
}

func Restock(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	return stock.Count(ctx, db)
}
