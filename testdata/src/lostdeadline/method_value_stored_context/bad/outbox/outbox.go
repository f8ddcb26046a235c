// Package outbox is part of a tree that is reported: the method run under the timeout helper ignores its context and queries with the stored lifetime context.
package outbox

import (
	"context"
	"database/sql"
	"time"

	"example.com/cases/lostdeadline/method_value_stored_context/bad/within"
)

type Relay struct {
	life context.Context
	db   *sql.DB
}

func New(life context.Context, db *sql.DB) *Relay { return &Relay{life: life, db: db} }

func (r *Relay) pending() (n int, err error) {
	err = r.db.QueryRowContext(r.life, "SELECT count(*) FROM outbox WHERE sent_at IS NULL").Scan(&n)
	return n, err
}

func (r *Relay) probe(ctx context.Context) (int, error) {
	return r.pending()
}

func (r *Relay) Backlog() (int, error) { return within.Do(r.life, 2*time.Second, r.probe) } // want `SELECT does not get the context of the Do timeout around it`
