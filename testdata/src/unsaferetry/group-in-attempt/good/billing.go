// Package billing is silent: each charge has a key.
package billing

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"
)

type Gateway interface {
	Charge(ctx context.Context, card, idempotencyKey string) error
}

func Bill(ctx context.Context, gateway Gateway, cards []string) error {
	return withRetry(func() error {
		var group errgroup.Group
		for _, card := range cards {
			group.Go(func() error { return gateway.Charge(ctx, card, "bill-"+card) })
		}
		return group.Wait()
	})
}

func withRetry(attempt func() error) (err error) {
	for range 3 {
		if err = attempt(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
