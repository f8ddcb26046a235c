// Package ledger runs its statements through an interface of its own.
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
		if _, err = db.Exec("Credit", db.Rebind("UPDATE accounts SET balance = balance + 1 WHERE id = ?"), id); err == nil { // want `UPDATE accounts.* 3 times`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
