// Package jobs bills each attempt.
package jobs

import (
	"database/sql"
	"net/http"

	"github.com/avast/retry-go/v4"
)

func Run(db *sql.DB, client *http.Client, id, url string) error {
	return retry.Do(func() error {
		if _, err := db.Exec("UPDATE jobs SET billed = billed + 1 WHERE id = $1", id); err != nil { // want `UPDATE jobs, which changes billed by its own value, is tried up`
			return err
		}
		_, err := client.Get(url)
		return err
	})
}
