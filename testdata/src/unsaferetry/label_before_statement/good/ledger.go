// Package ledger is silent: the statement sets a fixed value.
package ledger

import (
	"database/sql"
	"time"
)

// DB times each statement under a label.
type DB interface {
	Exec(label, query string, args ...any) (sql.Result, error)
	Rebind(query string) string
}

func Credit(db DB, id string) (err error) {
	for range 3 {
		if _, err = db.Exec("Credit", db.Rebind("UPDATE accounts SET balance = 1 WHERE id = ?"), id); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
