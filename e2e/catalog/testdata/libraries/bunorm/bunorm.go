// Package bunorm uses bun and gocql.
package bunorm

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/gocql/gocql"
	"github.com/uptrace/bun"
)

type Order struct {
	ID   string
	Item string
}

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func Insert(ctx context.Context, db *bun.DB, item string) error {
	return again(ctx, func() error {
		_, err := db.NewInsert().Model(&Order{Item: item}).Returning("id").Exec(ctx) // want "unsaferetry: InsertQuery.Exec"
		return err
	})
}

// InsertByID is silent: the id is fixed before the retry.
func InsertByID(ctx context.Context, db *bun.DB, id, item string) error {
	return again(ctx, func() error {
		_, err := db.NewInsert().Model(&Order{ID: id, Item: item}).Exec(ctx)
		return err
	})
}

// Upsert is silent: a repeat meets the first row.
func Upsert(ctx context.Context, db bun.IDB, item string) error {
	return again(ctx, func() error {
		_, err := db.NewInsert().Model(&Order{Item: item}).On("CONFLICT (item) DO NOTHING").Exec(ctx)
		return err
	})
}

func Atomic(ctx context.Context, db *bun.DB, item string) error {
	return again(ctx, func() error {
		return db.RunInTx(ctx, nil, func(ctx context.Context, tx bun.Tx) error {
			_, err := tx.NewRaw("UPDATE stock SET n = n - 1 WHERE item = ?", item).Exec(ctx) // want "unsaferetry: .*when db.RunInTx fails after it"
			return err
		})
	})
}

// Each is silent: every round asks for another item.
func Each(ctx context.Context, db *bun.DB, items []string) (order Order, err error) {
	for _, item := range items {
		if err = db.NewSelect().Model(&order).Where("item = ?", item).Scan(ctx); err == nil {
			break
		}
	}
	return order, err
}

func CQL(ctx context.Context, session *gocql.Session, item string) (err error) {
	for range 3 { // want "nobackoff: Query.Exec"
		if err = session.Query("INSERT INTO orders (item) VALUES (?)", item).WithContext(ctx).Exec(); err == nil {
			break
		}
	}
	return err
}

// CQLWaits is silent: it waits, and such an insert is an upsert.
func CQLWaits(ctx context.Context, session *gocql.Session, item string) error {
	return again(ctx, session.Query("INSERT INTO orders (item) VALUES (?)", item).WithContext(ctx).Exec)
}
