// Package jobs has no cap.
package jobs

import (
	"database/sql"
	"time"
)

type Job struct{ Tries int }

func (j *Job) fail() { j.Tries++ }

func Run(db *sql.DB, job *Job) (err error) {
	for { // want `the loop in Run repeats DELETE for ever after a timeout: it`
		if _, err = db.Exec("DELETE FROM carts"); err == nil {
			break
		}
		job.fail()
		time.Sleep(time.Second)
	}
	return err
}
