// Package store opens a database, and runs statements on the one that it is given.
package store

import "database/sql"

func Open(source string) (*sql.DB, error) { return sql.Open("postgres", source) }

func DropCarts(db *sql.DB) error {
	_, err := db.Exec("DELETE FROM carts")
	return err
}

func DropSessions(db *sql.DB) error {
	_, err := db.Exec("DELETE FROM sessions")
	return err
}
