// Package carts only logs the failure.
package carts

import (
	"context"
	"database/sql"
	"fmt"
	"log"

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
	return retry.Do(func() (failure error) { // want `retry\.Do never repeats DELETE: its function never returns a failure that it`
		_, err := db.ExecContext(ctx, "DELETE FROM carts WHERE id = $1", id)
		log.Print(err)
		return nil
	})
}
