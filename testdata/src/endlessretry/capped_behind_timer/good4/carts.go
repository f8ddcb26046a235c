// Package carts is silent: the job counts its tries.
package carts

import (
	"database/sql"
	"time"
)

type job struct {
	id    string
	tries int
}

func (j job) again() job { j.tries++; return j }

func (j job) spent() bool { return j.tries > 3 }

func run(db *sql.DB, j job) error {
	_, err := db.Exec("DELETE FROM c WHERE id=$1", j.id)
	if err == nil || j.spent() {
		return err
	}
	time.Sleep(time.Second)
	return run(db, j.again())
}

func Drop(db *sql.DB, id string) error { return run(db, job{id: id}) }
