// Package analysis means its default to be 1200 seconds but converts the bare
// number, so the query gets 1200 nanoseconds.
// https://github.com/numaproj/numaplane/pull/683
package analysis

import (
	"context"
	"database/sql"
	"time"
)

const defaultLimit = 1200

type Config struct {
	Limit string `json:"limit"`
}

func standard() time.Duration { return time.Duration(defaultLimit) }

func (c Config) bound(ctx context.Context) (context.Context, context.CancelFunc) {
	if d, err := time.ParseDuration(c.Limit); err == nil {
		return context.WithTimeout(ctx, d)
	}
	return context.WithTimeout(ctx, standard()) // want `\b1200\b.*unit.*\b1\.2µs`
}

func Score(ctx context.Context, db *sql.DB, cfg Config, release string) (float64, error) {
	ctx, cancel := cfg.bound(ctx)
	defer cancel()
	var score float64
	err := db.QueryRowContext(ctx, `SELECT avg(ok::int) FROM samples WHERE release = $1`, release).Scan(&score)
	return score, err
}
