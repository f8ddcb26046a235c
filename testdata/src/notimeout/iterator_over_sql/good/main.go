// Command main is part of a tree that is silent: each page that the iterator loads has its own deadline.
package main

import (
	"context"
	"fmt"
	"log"

	"example.com/cases/notimeout/iterator_over_sql/good/store"
)

func jobContext(parent context.Context) (context.Context, context.CancelFunc) {
	return context.WithCancel(parent)
}

func main() {
	ctx, cancel := jobContext(context.Background())
	defer cancel()
	s, err := store.Open(ctx, "db.example")
	if err != nil {
		log.Fatal(err)
	}
	for id, err := range s.Orders(ctx) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(id)
	}
}
