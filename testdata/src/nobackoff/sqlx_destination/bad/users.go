// Package users repeats a query at once. A new destination does not make it another query.
package users

import (
	"context"
	"errors"

	"github.com/jmoiron/sqlx"
)

func Name(ctx context.Context, db *sqlx.DB, id int) (string, error) {
	var names [3]string
	for i := range names { // want `SELECT.*Name`
		if err := db.GetContext(ctx, &names[i], "SELECT name FROM users WHERE id = $1", id); err == nil {
			return names[i], nil
		}
	}
	return "", errors.New("no name")
}
