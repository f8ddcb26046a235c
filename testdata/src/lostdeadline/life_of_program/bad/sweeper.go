// Package sweeper replaces its deadline with a new root.
package sweeper

import (
	"context"
	"database/sql"
	"time"
)

func Run(db *sql.DB) error {
	boot, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	if err := db.PingContext(boot); err != nil {
		return err
	}
	life, stop := context.WithCancel(context.Background()) // want `DELETE gets context\.Background\(\) although a context with a deadline is in scope`
	defer stop()
	_, err := db.ExecContext(life, "DELETE FROM carts")
	return err
}
