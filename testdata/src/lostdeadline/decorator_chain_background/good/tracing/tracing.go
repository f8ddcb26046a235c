// Package tracing is part of a tree that is silent: the span is started from the incoming context.
package tracing

import (
	"context"
	"database/sql"
	"log/slog"
	"time"

	"example.com/cases/lostdeadline/decorator_chain_background/good/users"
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
	span, end := start(ctx, "users.Email")
	defer end()
	return u.Repo.Email(span, id)
}
