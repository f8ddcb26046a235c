// Package traffic keeps daily traffic figures.
//
// The upsert adds to the stored value, so repeating it after a lost reply
// counts the same bytes twice.
//
// Constructed.
package traffic

import (
	"context"
	"database/sql"

	"github.com/cenkalti/backoff/v5"
)

const upsert = `INSERT INTO traffic (site, day, bytes) VALUES ($1, $2, $3)
	ON CONFLICT (site, day) DO UPDATE SET bytes = traffic.bytes + excluded.bytes`

type Book struct{ DB *sql.DB }

func (b *Book) Record(ctx context.Context, site, day string, bytes int64) error {
	_, err := backoff.Retry(ctx, func() (sql.Result, error) {
		return b.DB.ExecContext(ctx, upsert, site, day, bytes) // want `INSERT INTO traffic.*bytes.*\b4\b.*backoff\.Retry`
	}, backoff.WithMaxTries(4))
	return err
}
