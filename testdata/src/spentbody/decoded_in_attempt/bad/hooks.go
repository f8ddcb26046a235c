// Package hooks decodes the request's body in each attempt.
package hooks

import (
	"database/sql"
	"encoding/json"
	"net/http"

	"github.com/avast/retry-go/v4"
)

func Handle(db *sql.DB, r *http.Request) error {
	var event struct{ Order string }
	return retry.Do(func() error {
		if err := json.NewDecoder(r.Body).Decode(&event); err != nil { // want `UPDATE orders is tried up to 10 times by retry\.Do, and each`
			return err
		}
		_, err := db.Exec("UPDATE orders SET paid = true WHERE id = $1", event.Order)
		return err
	})
}
