// Package views is silent: whoever keeps the timer can stop it.
package views

import (
	"database/sql"
	"time"
)

type View struct {
	db   *sql.DB
	Next *time.Timer
}

func (v *View) Refresh() {
	if _, err := v.db.Exec("REFRESH MATERIALIZED VIEW sales"); err != nil {
		v.Next = time.AfterFunc(time.Minute, v.Refresh)
		return
	}
}
