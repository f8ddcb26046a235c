// Package login takes one permit for all attempts.
package login

import (
	"context"
	"database/sql"
	"time"

	"golang.org/x/time/rate"
)

type Users struct {
	DB      *sql.DB
	Limiter *rate.Limiter
}

func (u *Users) Name(ctx context.Context, id int) (name string, err error) {
	if !u.Limiter.Allow() { // want `x/time/rate limiter.*outside.*Users\.Name.*SELECT.*\b3\b`
		return "", context.Canceled
	}
	for range 3 {
		if err = u.DB.QueryRowContext(ctx, "SELECT name FROM users WHERE id = $1", id).Scan(&name); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return name, err
}
