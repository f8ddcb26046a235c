// Package purge is silent: a counter that a closure captures still ends the loop.
package purge

import (
	"database/sql"
	"log"
	"time"
)

func Purge(db *sql.DB, attempts int) (err error) {
	for attempt := 0; attempt < attempts; attempt++ {
		err = func() error {
			log.Printf("attempt %d", attempt)
			_, err := db.Exec("DELETE FROM carts")
			return err
		}()
		if err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
