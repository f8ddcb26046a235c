// Package users is part of a tree that is silent: the span is started from the incoming context.
package users

import (
	"context"
	"database/sql"
	"time"
)

type Repo interface {
	Email(ctx context.Context, id string) (string, error)
}

type SQL struct{ DB *sql.DB }

func (s SQL) Email(ctx context.Context, id string) (email string, err error) {
	err = s.DB.QueryRowContext(ctx, "SELECT email FROM users WHERE id = $1", id).Scan(&email)
	return email, err
}

type Bounded struct {
	Repo
	Limit time.Duration
}

func (b Bounded) Email(ctx context.Context, id string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, b.Limit)
	defer cancel()
	return b.Repo.Email(ctx, id)
}
