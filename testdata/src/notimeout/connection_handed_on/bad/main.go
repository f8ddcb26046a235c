// The command hands one connection with no timeout to several queries, and gets one finding.
package main

import (
	"log"

	"example.com/cases/notimeout/connection_handed_on/bad/store"
)

func main() {
	db, err := store.Open("dbname=shop") // want `Open.*DELETE`
	if err != nil {
		log.Fatal(err)
	}
	log.Print(store.DropCarts(db))
	log.Print(store.DropSessions(db))
}
