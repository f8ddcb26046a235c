// Package secrets is silent: the store gets the deadline.
package secrets

import (
	"context"
	"time"
)

type Store interface {
	Read(ctx context.Context, name string) ([]byte, error)
}

func Pair(ctx context.Context, store Store) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	if _, err := store.Read(ctx, "certificate"); err != nil {
		return nil, err
	}
	return store.Read(ctx, "key")
}
