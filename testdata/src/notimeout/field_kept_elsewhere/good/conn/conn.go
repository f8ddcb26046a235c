// Package conn opens the database.
package conn

import "database/sql"

type Conn struct{ DB *sql.DB }

func Open() (*Conn, error) {
	db, err := sql.Open("postgres", "host=db")
	return &Conn{DB: db}, err
}
