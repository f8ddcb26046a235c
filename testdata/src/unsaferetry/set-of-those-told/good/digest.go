// Package digest is silent: a set keeps each reader from being told twice.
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
			if err := mailer.SendEmail(reader); err != nil {
				log.Print(err)
			}
			told[reader] = true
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
