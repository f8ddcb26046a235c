// Package sessions is silent: the deadline is that of the function which starts the goroutine, and the goroutine
// outlives it.
package sessions

import (
	"context"
	"database/sql"
	"log"
	"time"
)

func Expire(ctx context.Context, db *sql.DB) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	if err := db.PingContext(ctx); err != nil {
		log.Print(err)
		return
	}
	go func() {
		if _, err := db.ExecContext(context.Background(), "DELETE FROM sessions WHERE ends < now()"); err != nil {
			log.Print(err)
		}
	}()
}
