// Package hooks calls the last hook that it has read, with no limit.
package hooks

import (
	"database/sql"
	"net/http"
)

func Call(db *sql.DB) error {
	rows, err := db.Query("SELECT url FROM hooks")
	if err != nil {
		return err
	}
	defer rows.Close()
	var url string
	for rows.Next() {
		if err := rows.Scan(&url); err != nil {
			return err
		}
	}
	if err := rows.Err(); err != nil {
		return err
	}
	_, err = http.Get(url) // want `GET`
	return err
}
