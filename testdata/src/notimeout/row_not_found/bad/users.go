// Package users fetches a user that it has not found, with no limit.
package users

import (
	"database/sql"
	"errors"
	"net/http"
)

type user struct{ name string }

func find(db *sql.DB, id string) (*user, error) {
	var u user
	if err := db.QueryRow("SELECT name FROM users WHERE id = $1", id).Scan(&u.name); err != nil {
		return nil, err
	}
	return &u, nil
}

func Ensure(db *sql.DB, id string) error {
	u, err := find(db, id)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	if u == nil {
		_, err = http.Get("https://people.example.com/users/" + id) // want `GET /users`
	}
	return err
}
