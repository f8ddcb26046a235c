// Package hooks is silent: it decodes the body once.
package hooks

import (
	"database/sql"
	"encoding/json"
	"net/http"

	"github.com/avast/retry-go/v4"
)

func Handle(db *sql.DB, r *http.Request) error {
	var event struct{ Order string }
	if err := json.NewDecoder(r.Body).Decode(&event); err != nil {
		return err
	}
	return retry.Do(func() error {
		_, err := db.Exec("UPDATE orders SET paid = true WHERE id = $1", event.Order)
		return err
	})
}
