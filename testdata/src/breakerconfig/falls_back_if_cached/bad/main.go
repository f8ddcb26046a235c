// Command main ends when its breaker is open.
package main

import (
	"context"
	"database/sql"
	"log"
	"os"
	"time"

	"github.com/sony/gobreaker"
)

var breaker = gobreaker.NewCircuitBreaker(gobreaker.Settings{Name: "fx"})

func rate(db *sql.DB, currency string) (any, error) {
	return breaker.Execute(func() (any, error) { // want `has no fallback`
		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		return db.ExecContext(ctx, "SELECT rate FROM fx WHERE currency = $1", currency)
	})
}

func main() {
	db, _ := sql.Open("pgx", os.Getenv("DATABASE_URL"))
	if _, err := rate(db, os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
