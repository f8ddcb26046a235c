// Package orders is silent: it asks the database that it then writes to.
package orders

import (
	"database/sql"
	"net/http"

	"github.com/avast/retry-go/v4"
)

func Pay(db *sql.DB, client *http.Client, order string) error {
	return retry.Do(func() error {
		var state string
		if err := db.QueryRow("SELECT state FROM orders WHERE id = $1", order).Scan(&state); err != nil || state == "paid" {
			return err
		}
		_, err := db.Exec("UPDATE orders SET state = $2, paid = paid + price WHERE id = $1", order, "paid")
		return err
	})
}
