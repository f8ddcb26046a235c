// Package checkout gives a call two seconds, but the callee asks for thirty.
package checkout

import (
	"context"
	"database/sql"
	"time"

	"example.com/cases/timeoutbudget/nested_across_packages/bad/tax"
)

const budget = 2 * time.Second

func Total(ctx context.Context, db *sql.DB) (int, error) {
	ctx, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	return tax.Rate(ctx, db) // want `\b30s.*\b2s.*Total`
}
