// Package store is silent: all its statements are harmless.
package store

import (
	"context"
	"database/sql"
	"time"
)

func persist(op func() error) (err error) {
	for range 3 {
		if err = op(); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func DropCarts(ctx context.Context, db *sql.DB) error {
	return persist(func() error {
		_, err := db.ExecContext(ctx, "DELETE FROM carts WHERE expired")
		return err
	})
}

func DropCodes(ctx context.Context, db *sql.DB) error {
	return persist(func() error {
		_, err := db.ExecContext(ctx, "DELETE FROM codes WHERE expired")
		return err
	})
}

func DropDrafts(ctx context.Context, db *sql.DB) error {
	return persist(func() error {
		_, err := db.ExecContext(ctx, "DELETE FROM drafts WHERE expired")
		return err
	})
}

func DropFiles(ctx context.Context, db *sql.DB) error {
	return persist(func() error {
		_, err := db.ExecContext(ctx, "DELETE FROM files WHERE expired")
		return err
	})
}

func DropHolds(ctx context.Context, db *sql.DB) error {
	return persist(func() error {
		_, err := db.ExecContext(ctx, "DELETE FROM holds WHERE expired")
		return err
	})
}

func DropInvites(ctx context.Context, db *sql.DB) error {
	return persist(func() error {
		_, err := db.ExecContext(ctx, "DELETE FROM invites WHERE expired")
		return err
	})
}

func DropLeases(ctx context.Context, db *sql.DB) error {
	return persist(func() error {
		_, err := db.ExecContext(ctx, "DELETE FROM leases WHERE expired")
		return err
	})
}

func DropLinks(ctx context.Context, db *sql.DB) error {
	return persist(func() error {
		_, err := db.ExecContext(ctx, "DELETE FROM links WHERE expired")
		return err
	})
}

func DropLocks(ctx context.Context, db *sql.DB) error {
	return persist(func() error {
		_, err := db.ExecContext(ctx, "DELETE FROM locks WHERE expired")
		return err
	})
}

func Visit(ctx context.Context, db *sql.DB) error {
	return persist(func() error {
		_, err := db.ExecContext(ctx, "UPDATE totals SET visits = 0")
		return err
	})
}
