// Package shop is silent: the far end passes the context on.
package shop

import (
	"context"
	"database/sql"
	"time"

	"example.com/cases/lostdeadline/far_end_once/good/stock"
)

func Open(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	return stock.Count(ctx, db)
}

func Restock(ctx context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	return stock.Count(ctx, db)
}
