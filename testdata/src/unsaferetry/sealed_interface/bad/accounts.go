// Package accounts has an interface that only its own type can implement.
package accounts

import (
	"database/sql"
	"time"
)

type Repository interface{ saveSearch(account string) error }

type SQL struct{ db *sql.DB }

func NewSQL(db *sql.DB) *SQL { return &SQL{db} }

func (r *SQL) saveSearch(account string) error {
	_, err := r.db.Exec("INSERT INTO searches (account) VALUES (?)", account)
	return err
}

func Store(repo Repository, account string) (err error) {
	for range 3 {
		if err = repo.saveSearch(account); err == nil { // want `INSERT INTO searches`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
