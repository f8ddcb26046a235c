// Package vacuum stops waiting for a statement at the first tick.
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
		select { // want `gives up on its timer but DELETE`
		case err := <-done:
			return err
		case <-tick.C:
			log.Print("the clean-up is slow")
			return nil
		}
	}
}
