// Package notes is silent: a database in the same process loses no reply.
package notes

import (
	"database/sql"
	"time"
)

func Add(text string) error {
	db, err := sql.Open("sqlite", "notes")
	if err != nil {
		return err
	}
	defer db.Close()
	return again(func() error {
		_, err := db.Exec("INSERT INTO notes (text) VALUES (?)", text)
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
