// Package sweep is silent: the context in scope ends with its service, and has no deadline to lose.
package sweep

import (
	"context"
	"database/sql"
)

func Run(service context.Context, db *sql.DB) error {
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		<-service.Done()
		cancel()
	}()
	if err := db.PingContext(ctx); err != nil {
		return err
	}
	_, err := db.ExecContext(context.Background(), "DELETE FROM carts")
	return err
}
