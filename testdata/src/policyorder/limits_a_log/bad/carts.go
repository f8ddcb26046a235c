// Package carts asks for one permit for all its attempts.
package carts

import (
	"database/sql"
	"errors"

	"github.com/avast/retry-go/v4"
	"golang.org/x/time/rate"
)

var noisy = rate.NewLimiter(1, 1)

func Drop(db *sql.DB, id string) error {
	if !noisy.Allow() { // want `the x/time/rate limiter is outside retry\.Do around DELETE`
		return errors.New("busy")
	}
	return retry.Do(func() error {
		_, err := db.Exec("DELETE FROM carts WHERE id = $1", id)
		return err
	})
}
