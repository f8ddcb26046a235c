// Command main is part of a tree that is reported: only the start-up ping has a deadline; the iterator's queries get the root context and a DSN that bounds only the connect.
package main

import (
	"context"
	"fmt"
	"log"

	"example.com/cases/notimeout/iterator_over_sql/bad/store"
)

func jobContext(parent context.Context) (context.Context, context.CancelFunc) {
	return context.WithCancel(parent)
}

func main() {
	ctx, cancel := jobContext(context.Background())
	defer cancel()
	s, err := store.Open(ctx, "db.example") // want `SELECT can wait for ever: its client, built in store\.Open, has no timeout and context\.Background\(\) has no deadline`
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
