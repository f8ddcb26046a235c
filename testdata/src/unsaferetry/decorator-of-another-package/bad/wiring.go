// Package wiring puts the retry around the table.
package wiring

import (
	"database/sql"

	"example.com/cases/unsaferetry/decorator-of-another-package/bad/repo"
)

func Place(db *sql.DB, item string) error {
	var orders repo.Orders = repo.Retrying{Orders: repo.Table{DB: db}}
	return orders.Add(item) // want `INSERT INTO orders is tried up to 3 times`
}
