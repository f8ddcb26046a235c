// Package checks walks a list of plain numbers, and sends the same statement for each.
package checks

import "database/sql"

type Kind = int

func run(db *sql.DB, kind Kind) error {
	if kind < 0 {
		return nil
	}
	return db.QueryRow("SELECT count(*) FROM plans").Err()
}

func First(db *sql.DB, kinds []Kind) bool {
	for _, kind := range kinds { // want `SELECT.*no wait`
		if run(db, kind) == nil {
			return true
		}
	}
	return false
}
