// Package carts is silent: the breaker is inside the retry.
package carts

import (
	"database/sql"

	"example.com/cases/policyorder/decorators_composed/good/layers"
)

func Empty(db *sql.DB, id string) error {
	store := layers.SQL{DB: db}
	return layers.WithRetry(layers.WithBreaker(store)).Drop(id)
}
