// Package sweep makes a root context although one with a deadline is in scope.
package sweep

import (
	"context"
	"database/sql"
	"time"
)

func Run(service context.Context, db *sql.DB) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	go func() {
		<-service.Done()
		cancel()
	}()
	if err := db.PingContext(ctx); err != nil {
		return err
	}
	_, err := db.ExecContext(context.Background(), "DELETE FROM carts") // want `DELETE gets context\.Background`
	return err
}
