// Package store opens a database that has no timeout.
package store

import "database/sql"

func Open() (*sql.DB, error) { return sql.Open("pgx", "postgres://db.example.com/shop") }
