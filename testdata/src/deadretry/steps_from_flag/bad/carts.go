// Package carts has a flag for the factor, and no steps.
package carts

import (
	"database/sql"
	"flag"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

var policy = wait.Backoff{Duration: time.Second}

func Flags(set *flag.FlagSet) { set.Float64Var(&policy.Factor, "factor", 2, "growth") }

func Drop(db *sql.DB, id string) error {
	return wait.ExponentialBackoff(policy, func() (bool, error) { // want `wait\.ExponentialBackoff never repeats DELETE: its number of attempts is not set, which`
		_, err := db.Exec("DELETE FROM carts WHERE id = $1", id)
		return err == nil, nil
	})
}
