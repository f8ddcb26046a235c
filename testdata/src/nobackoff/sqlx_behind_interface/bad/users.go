// Package users repeats a query at once, through its own interface over sqlx.
package users

import "context"

type Getter interface {
	GetContext(ctx context.Context, dest any, query string, args ...any) error
}

func Name(ctx context.Context, db Getter, id int) (name string, err error) {
	for range 3 { // want `SELECT.*\b3\b.*Name`
		if err = db.GetContext(ctx, &name, "SELECT name FROM users WHERE id = $1", id); err == nil {
			break
		}
	}
	return name, err
}
