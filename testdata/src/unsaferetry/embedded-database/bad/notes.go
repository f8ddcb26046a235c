// Package notes repeats an insert over a connection that may be lost.
package notes

import (
	"database/sql"
	"time"
)

func Add(text string) error {
	db, err := sql.Open("mysql", "notes")
	if err != nil {
		return err
	}
	defer db.Close()
	return again(func() error {
		_, err := db.Exec("INSERT INTO notes (text) VALUES (?)", text) // want `INSERT INTO notes is tried up to 3 times by the loop`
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
