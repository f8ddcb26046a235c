// Package store is silent: the store keeps the cancel function, so the context is that of its whole life.
package store

import (
	"context"
	"database/sql"
	"time"
)

type Store struct {
	db   *sql.DB
	stop context.CancelFunc
}

func Open(db *sql.DB) (*Store, error) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	if err := db.PingContext(ctx); err != nil {
		return nil, err
	}
	life, stop := context.WithCancel(context.Background())
	_, err := db.ExecContext(life, "DELETE FROM sessions WHERE expired")
	return &Store{db: db, stop: stop}, err
}
