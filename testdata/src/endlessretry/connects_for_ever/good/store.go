// Package store is silent: its context ends it.
package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

func Open(ctx context.Context, url string) *pgx.Conn {
	for {
		if conn, err := pgx.Connect(ctx, url); err == nil || ctx.Err() != nil {
			return conn
		}
		time.Sleep(time.Second)
	}
}
