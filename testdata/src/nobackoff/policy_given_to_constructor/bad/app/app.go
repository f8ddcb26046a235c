// Package app gives a store a retry that does not wait.
package app

import (
	"database/sql"

	"example.com/cases/nobackoff/policy_given_to_constructor/bad/users"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
)

func Start(db *sql.DB, serve func(*users.Store)) {
	policy := retrypolicy.NewBuilder[any]().WithMaxRetries(2).Build()
	serve(users.New(db, policy)) // want `DELETE is tried up to 3 times .* with no wait`
}
