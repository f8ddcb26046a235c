// Package sessions sets a deadline in a goroutine, and drops it there.
package sessions

import (
	"context"
	"database/sql"
	"log"
	"time"
)

func Expire(ctx context.Context, db *sql.DB) {
	go func() {
		ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
		defer cancel()
		if err := db.PingContext(ctx); err != nil {
			log.Print(err)
			return
		}
		if _, err := db.ExecContext(context.Background(), "DELETE FROM sessions WHERE ends < now()"); err != nil { // want `DELETE gets context\.Background\(\) although`
			log.Print(err)
		}
	}()
}
