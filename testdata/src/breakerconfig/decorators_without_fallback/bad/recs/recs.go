// Package recs is part of a tree that is reported: every layer that main wires passes the breaker's error on, so nothing turns it into a result.
package recs

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"time"
)

type Source interface {
	Top(ctx context.Context, user string) (string, error)
}

type SQL struct{ DB *sql.DB }

func (s SQL) Top(ctx context.Context, user string) (sku string, err error) {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	err = s.DB.QueryRowContext(ctx, "SELECT sku FROM recs WHERE id = $1", user).Scan(&sku)
	return sku, err
}

type Logged struct{ Source }

func (l Logged) Top(ctx context.Context, user string) (sku string, err error) {
	defer func() {
		if err != nil {
			slog.Warn("recs failed", "err", err)
			err = fmt.Errorf("recs: %w", err)
		}
	}()
	return l.Source.Top(ctx, user)
}

type Default struct {
	Source
	SKU string
}

func (d Default) Top(ctx context.Context, user string) (string, error) {
	if sku, err := d.Source.Top(ctx, user); err == nil {
		return sku, nil
	}
	return d.SKU, nil
}
