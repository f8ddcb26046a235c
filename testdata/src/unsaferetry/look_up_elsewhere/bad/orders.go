// Package orders asks its own database, which cannot know of a charge whose reply was lost.
package orders

import (
	"database/sql"
	"net/http"
	"strings"

	"github.com/avast/retry-go/v4"
)

func Pay(db *sql.DB, client *http.Client, order string) error {
	return retry.Do(func() error {
		var state string
		if err := db.QueryRow("SELECT state FROM orders WHERE id = $1", order).Scan(&state); err != nil || state == "paid" {
			return err
		}
		_, err := client.Post("https://pay.example.com/charges", "text/plain", strings.NewReader(order)) // want `POST /charges is tried up to 10 times by retry\.Do with no`
		return err
	})
}
