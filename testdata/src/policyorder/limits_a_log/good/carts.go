// Package carts is silent: the limiter guards only a line of the log.
package carts

import (
	"database/sql"
	"log"

	"github.com/avast/retry-go/v4"
	"golang.org/x/time/rate"
)

var noisy = rate.NewLimiter(1, 1)

func Drop(db *sql.DB, id string) error {
	if noisy.Allow() {
		log.Print("dropping ", id)
	}
	return retry.Do(func() error {
		_, err := db.Exec("DELETE FROM carts WHERE id = $1", id)
		return err
	})
}
