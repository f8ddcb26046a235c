// Package prices falls back inside its breaker, which so never sees a failure.
package prices

import (
	"context"
	"database/sql"

	"github.com/sony/gobreaker/v2"
)

var breaker = gobreaker.NewCircuitBreaker[int](gobreaker.Settings{Name: "prices"})

func Discount(ctx context.Context, db *sql.DB, id string) (int, error) {
	percent, err := breaker.Execute(func() (int, error) { // want `gobreaker.*never sees a failure of.*SELECT`
		var percent int
		if err := db.QueryRowContext(ctx, "SELECT percent FROM discounts WHERE id = $1", id).Scan(&percent); err != nil {
			return 0, nil
		}
		return percent, nil
	})
	return percent, err
}
