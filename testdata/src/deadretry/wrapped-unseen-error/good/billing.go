// Package billing is silent: the error of a call that is out of sight is wrapped.
package billing

import (
	"context"
	"errors"
	"fmt"

	"github.com/avast/retry-go/v4"
)

var ErrBusy = errors.New("busy")

type Gateway interface {
	Charge(ctx context.Context, idempotencyKey string) error
}

func Pay(ctx context.Context, g Gateway, order string) error {
	return retry.Do(func() error {
		if err := g.Charge(ctx, order); err != nil {
			return fmt.Errorf("charging: %w", err)
		}
		return nil
	}, retry.RetryIf(func(err error) bool { return errors.Is(err, ErrBusy) }))
}
