// Package views sets a timer after each failure, and nothing stops it.
package views

import (
	"database/sql"
	"time"
)

type View struct{ db *sql.DB }

func (v *View) Refresh() {
	if _, err := v.db.Exec("REFRESH MATERIALIZED VIEW sales"); err != nil {
		time.AfterFunc(time.Minute, v.Refresh) // want `the recursion of View\.Refresh repeats REFRESH for ever after a timeout: it`
		return
	}
}
