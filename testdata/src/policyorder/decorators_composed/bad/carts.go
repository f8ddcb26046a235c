// Package carts puts another package's breaker around its retry.
package carts

import (
	"database/sql"

	"example.com/cases/policyorder/decorators_composed/bad/layers"
)

func Empty(db *sql.DB, id string) error {
	store := layers.SQL{DB: db}
	return layers.WithBreaker(layers.WithRetry(store)).Drop(id) // want `the gobreaker breaker is outside retry\.Do around DELETE`
}
