// Package sweep is silent: it says that it is not done when the call has failed.
package sweep

import (
	"database/sql"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

func patiently(try func() (bool, error)) (err error) {
	_ = wait.ExponentialBackoff(wait.Backoff{Steps: 3, Duration: time.Second}, func() (done bool, _ error) {
		done, err = try()
		return done, nil
	})
	return err
}

func Sweep(db *sql.DB) error {
	return patiently(func() (bool, error) {
		if _, err := db.Exec("DELETE FROM carts WHERE expired"); err != nil {
			return false, err
		}
		return true, nil
	})
}
