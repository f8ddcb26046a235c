// Package carts is silent: one breaker serves every round of the poll.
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
	breaker := gobreaker.NewCircuitBreaker[sql.Result](gobreaker.Settings{})
	return wait.PollUntilContextCancel(ctx, time.Second, true, func(ctx context.Context) (bool, error) {
		if _, err := breaker.Execute(func() (sql.Result, error) { return db.ExecContext(ctx, "DELETE FROM carts WHERE expired") }); err != nil {
			log.Print(err)
		}
		return false, nil
	})
}
