// Package carts never takes a step of its schedule.
package carts

import (
	"database/sql"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

func drop(db *sql.DB) error {
	_, err := db.Exec("DELETE FROM carts")
	return err
}

func Clear(db *sql.DB) (err error) {
	schedule := wait.Backoff{Steps: 4, Duration: time.Second, Factor: 2}
	for schedule.Steps > 0 { // want `the loop in Clear repeats DELETE for ever after a timeout: it`
		if err = drop(db); err == nil {
			break
		}
		time.Sleep(schedule.Duration)
	}
	return err
}
