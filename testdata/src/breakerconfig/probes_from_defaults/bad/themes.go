// Package themes is part of a tree that is reported: the default settings allow five probes, and gobreaker reopens on one failed probe.
package themes

import (
	"context"
	"database/sql"
	"time"

	"example.com/cases/breakerconfig/probes_from_defaults/bad/circuits"
)

type Service struct {
	db      *sql.DB
	circuit circuits.Circuit[string]
}

func New(db *sql.DB) *Service {
	return &Service{db: db, circuit: circuits.New[string]("themes", circuits.OpenFor(20*time.Second))}
}

func (s *Service) Theme(ctx context.Context, user string) string {
	return s.circuit.Or(ctx, "light", func(ctx context.Context) (v string, err error) { // want `the gobreaker breaker allows several probes but reopens on the first that fails`
		err = s.db.QueryRowContext(ctx, "SELECT theme FROM prefs WHERE id = $1", user).Scan(&v)
		return v, err
	})
}
