// Package dues gives one key to the charges of all members.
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
	key := uuid.NewString()
	for _, m := range members {
		g.Go(func() error { return gw.Charge(ctx, key, m) }) // want `gw\.Charge.*idempotencyKey.*Collect`
	}
	return g.Wait()
}
