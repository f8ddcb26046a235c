// Package hooks calls the first of the addresses that a library has put in an empty list.
package hooks

import (
	"database/sql"
	"net/http"

	"example.com/parcels/rows"
)

func Wake(db *sql.DB) (*http.Response, error) {
	urls := make([]string, 0)
	if err := rows.Find(db, "SELECT url FROM hooks", &urls); err != nil || len(urls) == 0 {
		return nil, err
	}
	return http.Get(urls[0]) // want `can wait for ever`
}
