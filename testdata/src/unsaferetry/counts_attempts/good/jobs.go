// Package jobs is silent: the column is meant to count attempts.
package jobs

import (
	"database/sql"
	"net/http"

	"github.com/avast/retry-go/v4"
)

func Run(db *sql.DB, client *http.Client, id, url string) error {
	return retry.Do(func() error {
		if _, err := db.Exec("UPDATE jobs SET attempts = attempts + 1 WHERE id = $1", id); err != nil {
			return err
		}
		_, err := client.Get(url)
		return err
	})
}
