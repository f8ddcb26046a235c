// Package carts is silent: an entry of a map caps the attempts.
package carts

import (
	"database/sql"
	"time"
)

func Clear(db *sql.DB) error {
	failures := map[string]int{}
	for {
		_, err := db.Exec("DELETE FROM carts")
		if failures["clear"]++; err == nil || failures["clear"] >= 5 {
			return err
		}
		time.Sleep(time.Second)
	}
}
