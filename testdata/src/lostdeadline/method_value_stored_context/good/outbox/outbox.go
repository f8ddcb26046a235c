// Package outbox is part of a tree that is silent: the method hands its own context to the query.
package outbox

import (
	"context"
	"database/sql"
	"time"

	"example.com/cases/lostdeadline/method_value_stored_context/good/within"
)

type Relay struct {
	life context.Context
	db   *sql.DB
}

func New(life context.Context, db *sql.DB) *Relay { return &Relay{life: life, db: db} }

func (r *Relay) pending(ctx context.Context) (n int, err error) {
	err = r.db.QueryRowContext(ctx, "SELECT count(*) FROM outbox WHERE sent_at IS NULL").Scan(&n)
	return n, err
}

func (r *Relay) probe(ctx context.Context) (int, error) {
	return r.pending(ctx)
}

func (r *Relay) Backlog() (int, error) { return within.Do(r.life, 2*time.Second, r.probe) }
