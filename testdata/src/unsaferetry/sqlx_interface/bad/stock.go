// Package stock counts down through one of sqlx's interfaces in each attempt.
package stock

import (
	"github.com/avast/retry-go/v4"
	"github.com/jmoiron/sqlx"
)

func Take(db sqlx.Ext, item string) error {
	return retry.Do(func() error {
		_, err := db.Exec("UPDATE stock SET n = n - 1 WHERE item = $1", item) // want `UPDATE stock, which changes n by its own value, is tried up`
		return err
	})
}
