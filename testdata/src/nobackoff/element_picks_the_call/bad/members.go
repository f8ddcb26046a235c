// Package members asks for all users again, once for each member.
package members

import "database/sql"

func All(db *sql.DB, members []string) *sql.Rows {
	for range members { // want `SELECT.*no wait`
		if rows, err := db.Query("SELECT email FROM users"); err == nil {
			return rows
		}
	}
	return nil
}
