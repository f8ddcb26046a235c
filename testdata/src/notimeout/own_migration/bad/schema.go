// Package schema runs a statement with no deadline.
package schema

import "database/sql"

func Backfill() error {
	db, err := sql.Open("pgx", "postgres://db.example.com/shop") // want `UPDATE orders in Backfill can wait for ever`
	if err != nil {
		return err
	}
	_, err = db.Exec("UPDATE orders SET currency = 'EUR'")
	return err
}
