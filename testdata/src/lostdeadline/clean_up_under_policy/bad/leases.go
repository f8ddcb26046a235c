// Package leases loads with the context from outside its timeout.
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
		err := store.Load(ctx, "lease") // want `store.Load does not get the context`
		if err != nil {
			store.Note(ctx, "failed")
		}
		return err
	})
}
