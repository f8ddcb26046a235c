// Package hooks is silent: its caller's client may have a timeout.
package hooks

import (
	"database/sql"
	"net/http"
)

func Call(db *sql.DB, hc *http.Client) error {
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
	_, err = hc.Get(url)
	return err
}
