// Package journal has one fault: its helper repeats a commit that may have worked.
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
		} else if err = tx.Commit(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}

func Note(db *sql.DB, text string) error {
	return inTransaction(db, func(tx *sql.Tx) error {
		_, err := tx.Exec("INSERT INTO notes (text) VALUES ($1)", text) // want `INSERT INTO notes .* when tx.Commit fails after it`
		return err
	})
}

func Warn(db *sql.DB, text string) error {
	return inTransaction(db, func(tx *sql.Tx) error {
		_, err := tx.Exec("INSERT INTO warnings (text) VALUES ($1)", text)
		return err
	})
}
