// Package sweeper is silent: a signal context is the life of the program, which the deadline of its start was not meant for.
package sweeper

import (
	"context"
	"database/sql"
	"os"
	"os/signal"
	"time"
)

func Run(db *sql.DB) error {
	boot, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	if err := db.PingContext(boot); err != nil {
		return err
	}
	life, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	_, err := db.ExecContext(life, "DELETE FROM carts")
	return err
}
