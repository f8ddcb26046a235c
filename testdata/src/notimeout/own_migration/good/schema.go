// Package schema is silent: a migration takes as long as its table needs.
package schema

import "database/sql"

func MigrateCurrency() error {
	db, err := sql.Open("pgx", "postgres://db.example.com/shop")
	if err != nil {
		return err
	}
	_, err = db.Exec("UPDATE orders SET currency = 'EUR'")
	return err
}
