// Package accounts is silent: any package may implement the interface.
package accounts

import (
	"database/sql"
	"time"
)

type Repository interface{ SaveSearch(account string) error }

type SQL struct{ db *sql.DB }

func NewSQL(db *sql.DB) *SQL { return &SQL{db} }

func (r *SQL) SaveSearch(account string) error {
	_, err := r.db.Exec("INSERT INTO searches (account) VALUES (?)", account)
	return err
}

func Store(repo Repository, account string) (err error) {
	for range 3 {
		if err = repo.SaveSearch(account); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
