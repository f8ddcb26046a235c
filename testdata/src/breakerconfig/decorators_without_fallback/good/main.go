// Command main is part of a tree that is silent: main adds the decorator that answers with a default.
package main

import (
	"context"
	"database/sql"
	"fmt"
	"log"
	"os"

	"example.com/cases/breakerconfig/decorators_without_fallback/good/recs"
	"github.com/sony/gobreaker/v2"
)

type guarded struct {
	next recs.Source
	cb   *gobreaker.CircuitBreaker[string]
}

func (g guarded) Top(ctx context.Context, user string) (string, error) {
	return g.cb.Execute(func() (string, error) { return g.next.Top(ctx, user) })
}

func main() {
	db, err := sql.Open("pgx", os.Getenv("DSN"))
	if err != nil {
		log.Fatal(err)
	}
	var src recs.Source = recs.SQL{DB: db}
	src = guarded{next: src, cb: gobreaker.NewCircuitBreaker[string](gobreaker.Settings{Name: "recs"})}
	src = recs.Default{Source: recs.Logged{Source: src}, SKU: "bestseller"}
	for _, user := range os.Args[1:] {
		sku, err := src.Top(context.Background(), user)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(sku)
	}
}
