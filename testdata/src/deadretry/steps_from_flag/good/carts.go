// Package carts is silent: a flag sets the steps.
package carts

import (
	"database/sql"
	"flag"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

var policy = wait.Backoff{Duration: time.Second}

func Flags(set *flag.FlagSet) { set.IntVar(&policy.Steps, "steps", 5, "attempts") }

func Drop(db *sql.DB, id string) error {
	return wait.ExponentialBackoff(policy, func() (bool, error) {
		_, err := db.Exec("DELETE FROM carts WHERE id = $1", id)
		return err == nil, nil
	})
}
