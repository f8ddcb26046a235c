// Package xormgo uses xorm.
package xormgo

import (
	"context"
	"time"

	"github.com/avast/retry-go/v4"
	"xorm.io/xorm"
)

type Order struct {
	ID   string
	Item string
}

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func Place(ctx context.Context, db *xorm.Engine, item string) error {
	return again(ctx, func() error {
		_, err := db.Context(ctx).Insert(&Order{Item: item}) // want "unsaferetry: "
		return err
	})
}

func PlaceWithID(ctx context.Context, db *xorm.Engine, id, item string) error {
	return again(ctx, func() error {
		_, err := db.Context(ctx).Insert(&Order{ID: id, Item: item})
		return err
	})
}

func PlaceInSession(ctx context.Context, db *xorm.Engine, item string) error {
	return again(ctx, func() error {
		session := db.NewSession().Context(ctx)
		defer session.Close()
		if err := session.Begin(); err != nil {
			return err
		}
		if _, err := session.Table("orders").Insert(&Order{Item: item}); err != nil {
			return err
		}
		return retry.Unrecoverable(session.Commit())
	})
}

func Load(ctx context.Context, db *xorm.Engine, order *Order) error {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	if _, err := db.Context(ctx).Where("item = ?", order.Item).Get(order); err != nil {
		return err
	}
	_, err := db.Context(context.Background()).Count(new(Order)) // want "lostdeadline: "
	return err
}

type Slice struct {
	Number uint64 `xorm:"pk"`
	Size   int
}

// AddSlice is silent: the row brings its own primary key.
func AddSlice(ctx context.Context, db *xorm.Engine, number uint64) error {
	return again(ctx, func() error {
		_, err := db.Context(ctx).Insert(&Slice{Number: number})
		return err
	})
}

// Restore is silent: nothing shows what the rows are.
func Restore(ctx context.Context, db *xorm.Engine, rows []any) error {
	return again(ctx, func() error {
		_, err := db.Context(ctx).Insert(rows...)
		return err
	})
}
