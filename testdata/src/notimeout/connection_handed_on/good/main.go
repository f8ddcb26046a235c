// The command is silent: its data source bounds every statement.
package main

import (
	"log"

	"example.com/cases/notimeout/connection_handed_on/good/store"
)

func main() {
	db, err := store.Open("dbname=shop statement_timeout=5000")
	if err != nil {
		log.Fatal(err)
	}
	log.Print(store.DropCarts(db))
	log.Print(store.DropSessions(db))
}
