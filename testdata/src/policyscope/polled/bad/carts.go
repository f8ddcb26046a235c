// Package carts builds the breaker in each round of a poll.
package carts

import (
	"context"
	"database/sql"
	"log"
	"time"

	"github.com/sony/gobreaker/v2"
	"k8s.io/apimachinery/pkg/util/wait"
)

func Watch(ctx context.Context, db *sql.DB) error {
	return wait.PollUntilContextCancel(ctx, time.Second, true, func(ctx context.Context) (bool, error) {
		breaker := gobreaker.NewCircuitBreaker[sql.Result](gobreaker.Settings{}) // want `the gobreaker breaker is built anew for each call and then dropped`
		if _, err := breaker.Execute(func() (sql.Result, error) { return db.ExecContext(ctx, "DELETE FROM carts WHERE expired") }); err != nil {
			log.Print(err)
		}
		return false, nil
	})
}
