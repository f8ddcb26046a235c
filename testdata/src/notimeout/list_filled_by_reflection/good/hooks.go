// Package hooks is silent: its client has a timeout.
package hooks

import (
	"database/sql"
	"net/http"
	"time"

	"example.com/parcels/rows"
)

func Wake(db *sql.DB) (*http.Response, error) {
	urls := make([]string, 0)
	if err := rows.Find(db, "SELECT url FROM hooks", &urls); err != nil || len(urls) == 0 {
		return nil, err
	}
	return (&http.Client{Timeout: time.Minute}).Get(urls[0])
}
