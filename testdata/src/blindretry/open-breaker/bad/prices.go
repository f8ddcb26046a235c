// Package prices retries every error of its breaker, so while the breaker is
// open each call spends all its attempts on rejections.
package prices

import (
	"context"
	"database/sql"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/sony/gobreaker/v2"
)

var guard = gobreaker.NewCircuitBreaker[int64](gobreaker.Settings{Name: "prices", Timeout: time.Minute})

// Cents returns the price of an article.
func Cents(ctx context.Context, db *sql.DB, sku string) (int64, error) {
	return backoff.Retry(ctx, func() (int64, error) { // want `SELECT.*\b4\b.*backoff\.Retry.*its own breaker`
		return guard.Execute(func() (n int64, err error) {
			err = db.QueryRowContext(ctx, "SELECT coalesce(max(cents), 0) FROM prices WHERE sku = $1", sku).Scan(&n)
			return n, err
		})
	}, backoff.WithMaxTries(4))
}
