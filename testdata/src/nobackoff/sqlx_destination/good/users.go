// Package users is silent: each round asks for another row.
package users

import (
	"context"
	"errors"

	"github.com/jmoiron/sqlx"
)

func Name(ctx context.Context, db *sqlx.DB, id int) (string, error) {
	var names [3]string
	for i := range names {
		if err := db.GetContext(ctx, &names[i], "SELECT name FROM users WHERE id = $1", id+i); err == nil {
			return names[i], nil
		}
	}
	return "", errors.New("no name")
}
