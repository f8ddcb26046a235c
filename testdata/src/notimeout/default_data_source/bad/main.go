// The command spells out a data source with no timeout.
package main

import (
	"database/sql"
	"log"
	"os"
)

type option struct{ value string }

func defaults() map[string]*option {
	return map[string]*option{"DATABASE_URL": {"dbname=feeds sslmode=disable"}}
}

func main() {
	options := defaults()
	for name, o := range options {
		o.value = os.Getenv(name)
	}
	db, err := sql.Open("postgres", "dbname=feeds sslmode=disable") // want `sql\.Open.*DELETE.*main`
	if err != nil {
		log.Fatal(err)
	}
	if _, err := db.Exec("DELETE FROM sessions"); err != nil {
		log.Fatal(err)
	}
}
