// Package journal is silent: a shutdown waits a while for the last work, and then leaves it.
package journal

import (
	"database/sql"
	"errors"
	"time"
)

type Journal struct{ db *sql.DB }

func (j *Journal) Shutdown() error {
	done := make(chan error, 1)
	go func() {
		_, err := j.db.Exec("DELETE FROM drafts")
		done <- err
	}()
	select {
	case err := <-done:
		return err
	case <-time.After(3 * time.Second):
		return errors.New("too slow")
	}
}
