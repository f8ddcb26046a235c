// Command main is part of a tree that is reported: every layer that main wires passes the breaker's error on, so nothing turns it into a result.
package main

import (
	"context"
	"database/sql"
	"fmt"
	"log"
	"os"

	"example.com/cases/breakerconfig/decorators_without_fallback/bad/recs"
	"github.com/sony/gobreaker/v2"
)

type guarded struct {
	next recs.Source
	cb   *gobreaker.CircuitBreaker[string]
}

func (g guarded) Top(ctx context.Context, user string) (string, error) {
	return g.cb.Execute(func() (string, error) { return g.next.Top(ctx, user) }) // want `the gobreaker breaker has no fallback`
}

func main() {
	db, err := sql.Open("pgx", os.Getenv("DSN"))
	if err != nil {
		log.Fatal(err)
	}
	var src recs.Source = recs.SQL{DB: db}
	src = guarded{next: src, cb: gobreaker.NewCircuitBreaker[string](gobreaker.Settings{Name: "recs"})}
	src = recs.Logged{Source: src}
	for _, user := range os.Args[1:] {
		sku, err := src.Top(context.Background(), user)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(sku)
	}
}
