// Package deps builds what a service needs.
package deps

import (
	"database/sql"
)

type Deps struct{ DB *sql.DB }

func New() (*Deps, error) {
	db, err := sql.Open("pgx", "postgres://db/shop?statement_timeout=5000")
	return &Deps{DB: db}, err
}
