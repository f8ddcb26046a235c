// Package carts is silent: the job that holds the context is aborted on return.
package carts

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

type job struct {
	ctx    context.Context
	cancel context.CancelFunc
}

func newJob(ctx context.Context) *job {
	ctx, cancel := context.WithCancel(ctx)
	return &job{ctx, cancel}
}

func (j *job) abort() { j.cancel() }

func Sweep(ctx context.Context, db *sql.DB) error {
	j, result := newJob(ctx), make(chan error, 1)
	defer j.abort()
	go func() {
		_, err := db.ExecContext(j.ctx, "DELETE FROM carts WHERE expired")
		result <- err
	}()
	select {
	case err := <-result:
		return err
	case <-time.After(time.Second):
		return errors.New("too slow")
	}
}
