// Package tracing is part of a tree that is reported: the tracing decorator starts its span from Background, so the deadline of the decorator around it never reaches the query.
package tracing

import (
	"context"
	"database/sql"
	"log/slog"
	"time"

	"example.com/cases/lostdeadline/decorator_chain_background/bad/users"
)

type spanKey struct{}

func start(parent context.Context, name string) (context.Context, func()) {
	began := time.Now()
	return context.WithValue(parent, spanKey{}, name), func() { slog.Debug(name, "took", time.Since(began)) }
}

type Users struct {
	users.Repo
	Audit *sql.DB
}

func (u Users) Email(ctx context.Context, id string) (string, error) {
	span, end := start(context.Background(), "users.Email")
	defer end()
	return u.Repo.Email(span, id)
}
