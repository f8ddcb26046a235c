// Package secrets is silent: the store gets the context of the attempt.
package secrets

import (
	"context"
	"time"
)

type Store interface {
	Read(ctx context.Context, name string) ([]byte, error)
}

func within(ctx context.Context, limit time.Duration, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	return work(ctx)
}

func Key(ctx context.Context, store Store) (key []byte, err error) {
	err = within(ctx, time.Second, func(ctx context.Context) error {
		key, err = store.Read(ctx, "key")
		return err
	})
	return key, err
}
