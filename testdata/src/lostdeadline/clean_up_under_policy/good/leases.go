// Package leases is silent: only what must outlast the timeout uses the outer context.
package leases

import (
	"context"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/timeout"
)

type Store interface {
	Load(ctx context.Context, name string) error
	Note(ctx context.Context, name string) error
	Free(ctx context.Context, name string) error
}

func Load(ctx context.Context, store Store) error {
	return failsafe.With(timeout.New[any](time.Second)).WithContext(ctx).RunWithExecution(func(e failsafe.Execution[any]) error {
		defer store.Free(ctx, "lease")
		err := store.Load(e.Context(), "lease")
		if err != nil {
			store.Note(ctx, "failed")
		}
		return err
	})
}
