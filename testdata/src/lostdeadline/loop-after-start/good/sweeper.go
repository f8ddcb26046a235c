// Command sweeper is silent: the deadline is for the start, and not for the loop that follows.
package main

import (
	"context"
	"database/sql"
	"log"
	"time"
)

func sweep(ctx context.Context, db *sql.DB) {
	for ctx.Err() == nil {
		if _, err := db.ExecContext(ctx, "DELETE FROM carts WHERE stale"); err != nil {
			log.Print(err)
		}
		time.Sleep(time.Minute)
	}
}

var db *sql.DB

func main() {
	start, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	if err := db.PingContext(start); err != nil {
		log.Print(err)
		return
	}
	sweep(context.Background(), db)
}
