// Command main is silent: a rate that it has seen before stands in.
package main

import (
	"context"
	"database/sql"
	"log"
	"os"
	"sync"
	"time"

	"github.com/sony/gobreaker"
)

var (
	breaker = gobreaker.NewCircuitBreaker(gobreaker.Settings{Name: "fx"})
	last    sync.Map
)

func rate(db *sql.DB, currency string) (any, error) {
	fx, err := breaker.Execute(func() (any, error) {
		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		return db.ExecContext(ctx, "SELECT rate FROM fx WHERE currency = $1", currency)
	})
	if stale, ok := last.Load(currency); ok && err != nil {
		return stale, nil
	}
	return fx, err
}

func main() {
	db, _ := sql.Open("pgx", os.Getenv("DATABASE_URL"))
	if _, err := rate(db, os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
