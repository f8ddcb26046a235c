// Package carts is silent: the attempt fails by a panic, which it turns into its error.
package carts

import (
	"context"
	"database/sql"
	"fmt"

	"github.com/avast/retry-go/v4"
)

func must(err error) {
	if err != nil {
		panic(err)
	}
}

func catch(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v", cause)
	}
}

func Drop(ctx context.Context, db *sql.DB, id string) error {
	return retry.Do(func() (failure error) {
		defer catch(&failure)
		_, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id)
		must(err)
		return nil
	})
}
