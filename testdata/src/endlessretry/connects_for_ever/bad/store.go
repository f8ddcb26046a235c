// Package store connects until it can.
package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

func Open(ctx context.Context, url string) *pgx.Conn {
	for { // want `the loop in Open repeats pgx\.Connect for ever after a timeout: it`
		if conn, err := pgx.Connect(context.Background(), url); err == nil {
			return conn
		}
		time.Sleep(time.Second)
	}
}
