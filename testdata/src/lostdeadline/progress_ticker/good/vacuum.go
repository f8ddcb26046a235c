// Package vacuum is silent: a tick only reports progress, and the wait goes on.
package vacuum

import (
	"database/sql"
	"log"
	"time"
)

func Run(db *sql.DB) error {
	done := make(chan error, 1)
	go func() {
		_, err := db.Exec("DELETE FROM sessions WHERE expires < now()")
		done <- err
	}()
	tick := time.NewTicker(time.Minute)
	defer tick.Stop()
	for {
		select {
		case err := <-done:
			return err
		case <-tick.C:
			log.Print("the clean-up is slow")
		}
	}
}
