// Package carts goes round for as long as its named result holds an error.
package carts

import (
	"database/sql"
	"errors"
	"log"
	"time"
)

func Drop(db *sql.DB, id string) (err error) {
	defer log.Print("dropped ", id)
	err = errors.New("no attempt")
	for err != nil { // want `Drop.*DELETE.*for ever`
		time.Sleep(time.Second)
		_, err = db.Exec("DELETE FROM carts WHERE id = $1", id)
	}
	return err
}
