// Package users is silent: it waits between the attempts.
package users

import (
	"context"
	"time"
)

type Getter interface {
	GetContext(ctx context.Context, dest any, query string, args ...any) error
}

func Name(ctx context.Context, db Getter, id int) (name string, err error) {
	for range 3 {
		if err = db.GetContext(ctx, &name, "SELECT name FROM users WHERE id = $1", id); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return name, err
}
