// Package carts counts failures and never looks at the count.
package carts

import (
	"database/sql"
	"time"
)

func Clear(db *sql.DB) error {
	failures := map[string]int{}
	for { // want `the loop in Clear repeats DELETE for ever after a timeout: it`
		_, err := db.Exec("DELETE FROM carts")
		if failures["clear"]++; err == nil {
			return err
		}
		time.Sleep(time.Second)
	}
}
