// Package accounts begins a transaction on a database that it has opened.
package accounts

import (
	"context"
	"database/sql"
)

type Module struct{ db *sql.DB }

func (m *Module) create(id string) error {
	tx, err := m.db.BeginTx(context.Background(), nil)
	if err == nil {
		_, err = tx.ExecContext(context.Background(), "INSERT INTO users (id) VALUES ($1)", id)
	}
	return err
}

func Create(id string) (err error) {
	var m Module
	if m.db, err = sql.Open("postgres", "postgres://db.example.com/users"); err != nil { // want `sql.Open has no timeout`
		return err
	}
	return m.create(id)
}
