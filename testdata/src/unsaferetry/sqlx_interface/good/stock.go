// Package stock is silent: the statement sets a value.
package stock

import (
	"github.com/avast/retry-go/v4"
	"github.com/jmoiron/sqlx"
)

func Take(db sqlx.Ext, item string) error {
	return retry.Do(func() error {
		_, err := db.Exec("UPDATE stock SET n = 0 WHERE item = $1", item)
		return err
	})
}
