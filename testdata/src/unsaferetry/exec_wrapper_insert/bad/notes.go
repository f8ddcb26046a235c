// Package notes stores notes in PostgreSQL.
//
// The database wrapper repeats any statement after a lost connection, so an
// INSERT that had already committed adds a second row.
//
// Report (TypeScript): https://github.com/agentuity/sdk/issues/911
package notes

import (
	"context"
	"database/sql"

	"example.com/cases/unsaferetry/exec_wrapper_insert/bad/pg"
)

type Note struct {
	ID, Author, Text string
}

type Repo struct{ db *pg.DB }

func NewRepo(conn *sql.DB) *Repo { return &Repo{db: pg.Wrap(conn)} }

func (r *Repo) Add(ctx context.Context, n Note) error {
	return r.db.Exec(ctx, `INSERT INTO notes (author, body) VALUES ($1, $2)`, n.Author, n.Text) // want `INSERT INTO notes.*\b4\b.*persist`
}

func (r *Repo) Remove(ctx context.Context, id string) error {
	return r.db.Exec(ctx, `DELETE FROM notes WHERE id = $1`, id)
}
