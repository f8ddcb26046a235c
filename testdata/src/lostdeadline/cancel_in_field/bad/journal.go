// Package journal abandons a statement.
package journal

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

type Journal struct {
	db     *sql.DB
	ctx    context.Context
	cancel context.CancelFunc
}

func (j *Journal) Tidy() error {
	done := make(chan error, 1)
	go func() {
		_, err := j.db.ExecContext(j.ctx, "DELETE FROM drafts")
		done <- err
	}()
	select { // want `the select gives up on its timer but DELETE runs on in`
	case err := <-done:
		return err
	case <-time.After(3 * time.Second):
		return errors.New("too slow")
	}
}
