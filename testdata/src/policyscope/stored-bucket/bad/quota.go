// Package quota fills a bucket anew for each call.
package quota

import (
	"database/sql"
)

type TokenBucket struct{ Tokens int }

func (b *TokenBucket) Allow() bool {
	b.Tokens--
	return b.Tokens >= 0
}

func Admit(tx *sql.Tx, user string) (bool, error) {
	tokens := 10
	if err := tx.QueryRow("SELECT tokens FROM quota WHERE name = $1", user).Scan(&tokens); err != nil {
		return false, err
	}
	bucket := &TokenBucket{Tokens: 10} // want `the hand-written limiter is built anew for each call and then dropped`
	allowed := bucket.Allow()
	_, err := tx.Exec("UPDATE quota SET tokens = $1 WHERE name = $2", bucket.Tokens, user)
	return allowed, err
}
