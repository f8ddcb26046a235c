// Package dues makes a key in each member's goroutine.
package dues

import (
	"context"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"
)

type Gateway interface {
	Charge(ctx context.Context, idempotencyKey, member string) error
}

func Collect(ctx context.Context, gw Gateway, members []string) error {
	var g errgroup.Group
	for _, m := range members {
		g.Go(func() error { return gw.Charge(ctx, uuid.NewString(), m) })
	}
	return g.Wait()
}
