// Package banned is silent: the breaker sees the failure.
package banned

import (
	"context"
	"database/sql"

	"github.com/sony/gobreaker/v2"
)

var breaker = gobreaker.NewCircuitBreaker[bool](gobreaker.Settings{})

func Has(ctx context.Context, db *sql.DB, host string) (bool, error) {
	return breaker.Execute(func() (bool, error) {
		rows, err := db.QueryContext(ctx, "SELECT 1 FROM banned WHERE host = $1", host)
		if err != nil {
			return false, err
		}
		defer rows.Close()
		return rows.Next(), nil
	})
}
