// Package squirrels runs statements that squirrel builds.
package squirrels

import (
	"context"
	"database/sql"

	sq "github.com/Masterminds/squirrel"
	"github.com/avast/retry-go/v4"
)

var postgres = sq.StatementBuilder.PlaceholderFormat(sq.Dollar)

func Price(ctx context.Context, db *sql.DB, sku string) (cents int, err error) {
	for range 3 { // want "nobackoff: .*QueryRowContext"
		if err = sq.Select("cents").From("prices").Where(sq.Eq{"sku": sku}).RunWith(db).QueryRowContext(ctx).Scan(&cents); err == nil {
			break
		}
	}
	return cents, err
}

// FirstPrice is silent: every round asks for another article.
func FirstPrice(ctx context.Context, db *sql.DB, skus []string) (cents int, err error) {
	for _, sku := range skus {
		if err = postgres.Select("cents").From("prices").Where(sq.Eq{"sku": sku}).RunWith(db).QueryRowContext(ctx).Scan(&cents); err == nil {
			break
		}
	}
	return cents, err
}

// FirstPriceByText is silent for the same reason.
func FirstPriceByText(ctx context.Context, db *sql.DB, skus []string) (cents int, err error) {
	for _, sku := range skus {
		query, args, _ := postgres.Select("cents").From("prices").Where(sq.Eq{"sku": sku}).ToSql()
		if err = db.QueryRowContext(ctx, query, args...).Scan(&cents); err == nil {
			break
		}
	}
	return cents, err
}

// Add is silent: it waits, and a write is not judged.
func Add(ctx context.Context, db *sql.DB, sku string) error {
	insert := postgres.Insert("prices").Columns("sku").Values(sku).Suffix("ON CONFLICT DO NOTHING").RunWith(db)
	return retry.Do(func() error {
		_, err := insert.ExecContext(ctx)
		return err
	}, retry.Context(ctx))
}
