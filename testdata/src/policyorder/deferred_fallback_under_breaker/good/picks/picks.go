// Package picks is part of a tree that is silent: the deferred fallback is in the method outside the breaker.
package picks

import (
	"context"
	"database/sql"
	"log/slog"
)

var bestsellers = "sku-1,sku-2"

func OrDefault(list *string, err *error) {
	if *err != nil {
		slog.Warn("serving bestsellers", "err", *err)
		*list, *err = bestsellers, nil
	}
}

type Store struct{ DB *sql.DB }

func (s Store) For(ctx context.Context, user string) (list string, err error) {
	err = s.DB.QueryRowContext(ctx, "SELECT skus FROM picks WHERE user_id = $1", user).Scan(&list)
	return list, err
}
