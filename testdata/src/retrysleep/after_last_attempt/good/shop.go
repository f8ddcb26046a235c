// Package shop is silent: it gives up without a sleep.
package shop

import (
	"database/sql"
	"time"
)

func Check(db *sql.DB) (err error) {
	for attempt := 0; attempt < 3; attempt++ {
		if err = db.Ping(); err == nil || attempt == 2 {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
