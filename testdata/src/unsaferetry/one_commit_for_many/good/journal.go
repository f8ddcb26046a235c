// Package journal is silent: its helper does not repeat a commit.
package journal

import (
	"database/sql"
	"time"
)

func inTransaction(db *sql.DB, work func(*sql.Tx) error) (err error) {
	for range 3 {
		var tx *sql.Tx
		if tx, err = db.Begin(); err != nil {
			return err
		}
		if err = work(tx); err != nil {
			tx.Rollback()
		} else {
			return tx.Commit()
		}
		time.Sleep(time.Second)
	}
	return err
}

func Note(db *sql.DB, text string) error {
	return inTransaction(db, func(tx *sql.Tx) error {
		_, err := tx.Exec("INSERT INTO notes (text) VALUES ($1)", text)
		return err
	})
}

func Warn(db *sql.DB, text string) error {
	return inTransaction(db, func(tx *sql.Tx) error {
		_, err := tx.Exec("INSERT INTO warnings (text) VALUES ($1)", text)
		return err
	})
}
