// Package accounts is silent: a database that seems to be nil has been set out of sight.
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
	return m.create(id)
}
