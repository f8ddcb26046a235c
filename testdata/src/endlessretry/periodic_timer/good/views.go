// Package views is silent: a periodic job sets a timer after a success too.
package views

import (
	"database/sql"
	"time"
)

type View struct{ db *sql.DB }

func (v *View) Refresh() {
	if _, err := v.db.Exec("REFRESH MATERIALIZED VIEW sales"); err != nil {
		time.AfterFunc(time.Minute, v.Refresh)
		return
	}
	time.AfterFunc(time.Hour, v.Refresh)
}
