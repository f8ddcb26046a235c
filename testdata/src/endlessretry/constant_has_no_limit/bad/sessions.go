// Package sessions retries on a constant schedule from another package, which
// has no time limit.
package sessions

import (
	"log"
	"time"

	"github.com/cenkalti/backoff/v4"
	"gorm.io/gorm"

	"example.com/cases/endlessretry/constant_has_no_limit/bad/policy"
)

func Purge(db *gorm.DB, user string) error {
	return backoff.RetryNotify(func() error { // want `backoff\.RetryNotify.*DELETE.*cap`
		return db.Exec("DELETE FROM sessions WHERE owner = ?", user).Error
	}, policy.Default(), func(err error, d time.Duration) { log.Println(err, d) })
}
