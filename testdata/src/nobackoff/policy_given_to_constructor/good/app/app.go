// Package app is silent: the retry that it gives the store waits.
package app

import (
	"database/sql"
	"time"

	"example.com/cases/nobackoff/policy_given_to_constructor/good/users"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
)

func Start(db *sql.DB, serve func(*users.Store)) {
	policy := retrypolicy.NewBuilder[any]().WithMaxRetries(2).WithDelay(time.Second).Build()
	serve(users.New(db, policy))
}
