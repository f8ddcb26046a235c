// Package store is part of a tree that is reported: only the start-up ping has a deadline; the iterator's queries get the root context and a DSN that bounds only the connect.
package store

import (
	"context"
	"fmt"
	"iter"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
)

type Store struct{ db *pgxpool.Pool }

func Open(ctx context.Context, host string) (*Store, error) {
	db, err := pgxpool.New(ctx, fmt.Sprintf("postgres://report@%s/shop?sslmode=require&connect_timeout=5", host))
	if err != nil {
		return nil, err
	}
	pctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	if err := db.Ping(pctx); err != nil {
		db.Close()
		return nil, err
	}
	return &Store{db: db}, nil
}

func (s *Store) page(ctx context.Context, after int64) (ids []int64, err error) {
	rows, err := s.db.Query(ctx, "SELECT id FROM orders WHERE id > $1 ORDER BY id LIMIT 500", after)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var id int64
		if err := rows.Scan(&id); err != nil {
			return nil, err
		}
		ids = append(ids, id)
	}
	return ids, rows.Err()
}

func (s *Store) Orders(ctx context.Context) iter.Seq2[int64, error] {
	return func(yield func(int64, error) bool) {
		var after int64
		for {
			ids, err := s.page(ctx, after)
			if err != nil {
				yield(0, err)
				return
			}
			if len(ids) == 0 {
				return
			}
			for _, after = range ids {
				if !yield(after, nil) {
					return
				}
			}
		}
	}
}
