// Package carts only logs that it was told to stop.
package carts

import (
	"database/sql"
	"log"
	"time"

	"github.com/cenkalti/backoff/v4"
)

func drop(db *sql.DB) error {
	_, err := db.Exec("DELETE FROM carts WHERE expired")
	return err
}

func Sweep(db *sql.DB, stop <-chan struct{}) error {
	return backoff.Retry(func() error { // want `backoff\.Retry repeats DELETE for ever after a timeout: it has no cap,`
		select {
		case <-stop:
			log.Print("stopping")
		default:
		}
		return drop(db)
	}, backoff.NewConstantBackOff(time.Second))
}
