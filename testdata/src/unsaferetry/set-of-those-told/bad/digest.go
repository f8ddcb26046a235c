// Package digest never notes who has been told.
package digest

import (
	"database/sql"
	"log"
	"time"
)

type Mailer interface {
	SendEmail(to string) error
}

func Announce(db *sql.DB, mailer Mailer, readers []string) error {
	told := map[string]bool{}
	return again(func() error {
		for _, reader := range readers {
			if told[reader] {
				continue
			}
			if err := mailer.SendEmail(reader); err != nil { // want `mailer\.SendEmail is tried up to 3 times by the loop in again`
				log.Print(err)
			}
		}
		_, err := db.Exec("DELETE FROM drafts")
		return err
	})
}

func again(fn func() error) (err error) {
	for range 3 {
		if err = fn(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
