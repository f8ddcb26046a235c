// Package purge counts its attempts and never looks at the count.
package purge

import (
	"database/sql"
	"log"
	"time"
)

func Purge(db *sql.DB, attempts int) (err error) {
	for attempt := 0; ; attempt++ { // want `the loop in Purge repeats DELETE for ever after a timeout: it`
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
