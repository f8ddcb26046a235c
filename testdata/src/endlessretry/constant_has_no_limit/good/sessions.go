// Package sessions retries on the exponential schedule, which has a default time
// limit.
package sessions

import (
	"log"
	"time"

	"github.com/cenkalti/backoff/v4"
	"gorm.io/gorm"

	"example.com/cases/endlessretry/constant_has_no_limit/good/policy"
)

func Purge(db *gorm.DB, user string) error {
	return backoff.RetryNotify(func() error {
		return db.Exec("DELETE FROM sessions WHERE owner = ?", user).Error
	}, policy.Default(), func(err error, d time.Duration) { log.Println(err, d) })
}
