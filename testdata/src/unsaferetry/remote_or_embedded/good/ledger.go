// Package ledger is silent: neither database is reached over a network.
package ledger

import (
	"database/sql"
	"time"
)

type Store struct{ db *sql.DB }

func OpenFile(path string) (*Store, error) {
	db, err := sql.Open("sqlite3", path)
	return &Store{db: db}, err
}

func OpenServer(source string) (*Store, error) {
	db, err := sql.Open("duckdb", source)
	return &Store{db: db}, err
}

func (s *Store) Count() (err error) {
	for range 3 {
		if _, err = s.db.Exec("UPDATE totals SET issued = issued + 1"); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
