// Package themes is part of a tree that is silent: the only caller overrides the default with a single probe.
package themes

import (
	"context"
	"database/sql"
	"time"

	"example.com/cases/breakerconfig/probes_from_defaults/good/circuits"
)

type Service struct {
	db      *sql.DB
	circuit circuits.Circuit[string]
}

func New(db *sql.DB) *Service {
	return &Service{db: db, circuit: circuits.New[string]("themes", circuits.Probes(1), circuits.OpenFor(20*time.Second))}
}

func (s *Service) Theme(ctx context.Context, user string) string {
	return s.circuit.Or(ctx, "light", func(ctx context.Context) (v string, err error) {
		err = s.db.QueryRowContext(ctx, "SELECT theme FROM prefs WHERE id = $1", user).Scan(&v)
		return v, err
	})
}
