// Package prices is silent: the breaker sees the error, and the fallback stands outside it.
package prices

import (
	"context"
	"database/sql"

	"github.com/sony/gobreaker/v2"
)

var breaker = gobreaker.NewCircuitBreaker[int](gobreaker.Settings{Name: "prices"})

func Discount(ctx context.Context, db *sql.DB, id string) (int, error) {
	percent, err := breaker.Execute(func() (int, error) {
		var percent int
		if err := db.QueryRowContext(ctx, "SELECT percent FROM discounts WHERE id = $1", id).Scan(&percent); err != nil {
			return 0, err
		}
		return percent, nil
	})
	if err != nil {
		return 0, nil
	}
	return percent, nil
}
