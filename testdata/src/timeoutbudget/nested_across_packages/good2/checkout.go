// Package checkout is fine: the inner limit is constant on no path.
package checkout

import (
	"context"
	"database/sql"
	"time"

	"example.com/cases/timeoutbudget/nested_across_packages/good2/tax"
)

const budget = 2 * time.Second

func Total(ctx context.Context, db *sql.DB, limit time.Duration) (int, error) {
	ctx, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	return tax.Rate(ctx, db, limit)
}
