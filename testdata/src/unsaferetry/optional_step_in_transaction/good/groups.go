// Package groups is silent: a deadlock undoes the insert, whether or not the optional step is run.
package groups

import (
	"database/sql"
	"strings"
)

func update(db *sql.DB, joins, leaves string) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if _, err := tx.Exec("INSERT INTO members (name) VALUES (?)", joins); err != nil {
		return err
	}
	if leaves != "" {
		if _, err := tx.Exec("DELETE FROM members WHERE name = ?", leaves); err != nil {
			return err
		}
	}
	return tx.Commit()
}

func Update(db *sql.DB, joins, leaves string) (err error) {
	for range 5 {
		if err = update(db, joins, leaves); err == nil || !strings.Contains(err.Error(), "Deadlock") {
			break
		}
	}
	return err
}
