// Package tally counts a visit again until that works.
package tally

import (
	"database/sql"
	"log"
	"os"
	"time"
)

func count(db *sql.DB) error {
	if _, err := db.Exec("UPDATE visits SET n = n + 1"); err != nil {
		return err
	}
	if os.Getpid() == 0 {
		log.Fatal("tally: no process")
	}
	return nil
}

func visit(db *sql.DB) error { return count(db) }

func Run(db *sql.DB) {
	for wait := time.Second; ; {
		time.Sleep(wait)
		if err := visit(db); err != nil { // want `UPDATE visits`
			log.Print(err)
			wait *= 2
			continue
		}
		return
	}
}
