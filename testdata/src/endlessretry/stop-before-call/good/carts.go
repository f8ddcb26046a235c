// Package carts is silent: the attempt returns before its call once it is told to stop.
package carts

import (
	"database/sql"
	"time"

	"github.com/cenkalti/backoff/v4"
)

func drop(db *sql.DB) error {
	_, err := db.Exec("DELETE FROM carts WHERE expired")
	return err
}

func Sweep(db *sql.DB, stop <-chan struct{}) error {
	return backoff.Retry(func() error {
		select {
		case <-stop:
			return nil
		default:
		}
		return drop(db)
	}, backoff.NewConstantBackOff(time.Second))
}
