// Package checks is silent: each element is a kind of check.
package checks

import "database/sql"

type Kind int

func run(db *sql.DB, kind Kind) error {
	if kind < 0 {
		return nil
	}
	return db.QueryRow("SELECT count(*) FROM plans").Err()
}

func First(db *sql.DB, kinds []Kind) bool {
	for _, kind := range kinds {
		if run(db, kind) == nil {
			return true
		}
	}
	return false
}
