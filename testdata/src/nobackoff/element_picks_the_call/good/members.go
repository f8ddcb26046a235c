// Package members is silent: the element decides whether the call is made, so the loop is a search.
package members

import "database/sql"

func All(db *sql.DB, members []string) *sql.Rows {
	for _, member := range members {
		if member != "everyone" {
			continue
		}
		if rows, err := db.Query("SELECT email FROM users"); err == nil {
			return rows
		}
	}
	return nil
}
