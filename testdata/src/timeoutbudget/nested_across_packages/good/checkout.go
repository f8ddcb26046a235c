// Package checkout is fine: the inner limit fits in the outer one.
package checkout

import (
	"context"
	"database/sql"
	"time"

	"example.com/cases/timeoutbudget/nested_across_packages/good/tax"
)

const budget = time.Minute

func Total(ctx context.Context, db *sql.DB) (int, error) {
	ctx, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	return tax.Rate(ctx, db)
}
