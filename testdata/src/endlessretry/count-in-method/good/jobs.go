// Package jobs is silent: a method counts the failures.
package jobs

import (
	"database/sql"
	"time"
)

type Job struct{ Tries int }

func (j *Job) fail() { j.Tries++ }

func Run(db *sql.DB, job *Job) (err error) {
	for job.Tries < 5 {
		if _, err = db.Exec("DELETE FROM carts"); err == nil {
			break
		}
		job.fail()
		time.Sleep(time.Second)
	}
	return err
}
