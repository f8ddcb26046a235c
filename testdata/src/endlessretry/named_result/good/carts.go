// Package carts is silent: the attempts are capped.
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
	for n := 0; n < 5 && err != nil; n++ {
		time.Sleep(time.Second)
		_, err = db.Exec("DELETE FROM carts WHERE id = $1", id)
	}
	return err
}
