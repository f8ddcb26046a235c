// Package shop sleeps before it gives up.
package shop

import (
	"database/sql"
	"time"
)

func Check(db *sql.DB) (err error) {
	for attempt := 0; attempt < 3; attempt++ {
		if err = db.Ping(); err == nil {
			break
		}
		time.Sleep(time.Second) // want `Check.*last.*db\.Ping`
	}
	return err
}
