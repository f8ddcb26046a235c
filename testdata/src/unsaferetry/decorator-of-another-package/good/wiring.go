// Package wiring is silent: it uses the table by itself.
package wiring

import (
	"database/sql"

	"example.com/cases/unsaferetry/decorator-of-another-package/good/repo"
)

func Place(db *sql.DB, item string) error {
	var orders repo.Orders = repo.Table{DB: db}
	return orders.Add(item)
}
