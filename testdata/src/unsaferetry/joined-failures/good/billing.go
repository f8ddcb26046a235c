// Package billing is silent: each charge has a key.
package billing

import (
	"context"
	"errors"
	"time"
)

type Gateway interface {
	Charge(ctx context.Context, card, idempotencyKey string) error
}

func Bill(ctx context.Context, gateway Gateway, cards []string) error {
	return withRetry(func() error {
		var failures []error
		for _, card := range cards {
			if err := gateway.Charge(ctx, card, "bill-"+card); err != nil {
				failures = append(failures, err)
			}
		}
		return errors.Join(failures...)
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
