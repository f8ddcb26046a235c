// Package carts is silent: its loop only starts the goroutine that makes the call.
package carts

import (
	"database/sql"
	"log"
	"time"
)

func sweep(db *sql.DB) error {
	go func() {
		if _, err := db.Exec("DELETE FROM carts WHERE expired"); err != nil {
			log.Print(err)
		}
	}()
	return nil
}

func Start(db *sql.DB) (err error) {
	for range 3 {
		if err = sweep(db); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
