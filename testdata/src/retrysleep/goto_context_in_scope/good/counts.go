// Package counts is fine: no context is in scope, and no sleep follows the last
// attempt.
package counts

import (
	"database/sql"
	"time"
)

func Users(db *sql.DB) (n int, err error) {
	tries := 0
again:
	err = db.QueryRow("SELECT count(*) FROM users").Scan(&n)
	if err != nil && tries < 3 {
		tries++
		time.Sleep(time.Duration(tries) * time.Second)
		goto again
	}
	return n, err
}
