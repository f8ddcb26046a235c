// Package sqlclients uses pgx, sqlx and gorm.
package sqlclients

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jmoiron/sqlx"
	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

const insert = "INSERT INTO orders (total) VALUES ($1)"

func Pgx(ctx context.Context, pool *pgxpool.Pool, total int) error {
	return again(ctx, func() error {
		_, err := pool.Exec(ctx, insert, total) // want "unsaferetry: "
		return err
	})
}

func PgxWhenSafe(ctx context.Context, pool *pgxpool.Pool, total int) error {
	return retry.Do(func() error {
		_, err := pool.Exec(ctx, insert, total)
		return err
	}, retry.Context(ctx), retry.RetryIf(pgconn.SafeToRetry))
}

func SqlxWrite(ctx context.Context, db *sqlx.DB, total int) (id int, err error) {
	err = again(ctx, func() error { return db.GetContext(ctx, &id, insert+" RETURNING id", total) }) // want "unsaferetry: "
	return id, err
}

func SqlxRead(ctx context.Context, db *sqlx.DB, id int) (total int, err error) {
	err = again(ctx, func() error { return db.GetContext(ctx, &total, "SELECT total FROM orders WHERE id = $1", id) })
	return total, err
}

type Order struct{ ID, Total int }

func Gorm(ctx context.Context, db *gorm.DB, total int) error {
	return again(ctx, func() error { return db.WithContext(ctx).Create(&Order{Total: total}).Error }) // want "unsaferetry: "
}

func GormUpsert(ctx context.Context, db *gorm.DB, order *Order) error {
	return again(ctx, func() error {
		return db.WithContext(ctx).Clauses(clause.OnConflict{DoNothing: true}).Create(order).Error
	})
}

func Generic(ctx context.Context, db *gorm.DB, total int) error {
	return again(ctx, func() error { return gorm.G[Order](db).Create(ctx, &Order{Total: total}) }) // want "unsaferetry: "
}

func GenericWithID(ctx context.Context, db *gorm.DB, id, total int) error {
	return again(ctx, func() error { return gorm.G[Order](db).Create(ctx, &Order{ID: id, Total: total}) })
}

func GenericUpsert(ctx context.Context, db *gorm.DB, order *Order) error {
	return again(ctx, func() error { return gorm.G[Order](db, clause.OnConflict{DoNothing: true}).Create(ctx, order) })
}

func GenericIncrement(ctx context.Context, db *gorm.DB, id int) error {
	return again(ctx, func() error {
		_, err := gorm.G[Order](db).Where("id = ?", id).Update(ctx, "total", gorm.Expr("total + ?", 1)) // want "unsaferetry: "
		return err
	})
}

func GenericAssignment(ctx context.Context, db *gorm.DB, id int) error {
	return again(ctx, func() error {
		_, err := gorm.G[Order](db).Where("id = ?", id).Update(ctx, "total", 1)
		return err
	})
}
