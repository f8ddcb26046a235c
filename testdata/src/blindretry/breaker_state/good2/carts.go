// Package carts is silent: it stops on the type of error that hystrix gives.
package carts

import (
	"context"
	"database/sql"
	"errors"
	"github.com/afex/hystrix-go/hystrix"
	retry "github.com/avast/retry-go/v4"
)

func Drop(ctx context.Context, db *sql.DB, id string) (err error) {
	return retry.Do(func() error {
		return hystrix.Do("db", func() error { _, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id); return err }, nil)
	}, retry.RetryIf(func(err error) bool { return !errors.As(err, &hystrix.CircuitError{}) }))
}
