// Package billing formats the error, so that its test never matches.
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
	return retry.Do(func() error { // want `retry\.Do never repeats g\.Charge: its function never returns a failure that it`
		if err := g.Charge(ctx, order); err != nil {
			return fmt.Errorf("charging: %v", err)
		}
		return nil
	}, retry.RetryIf(func(err error) bool { return errors.Is(err, ErrBusy) }))
}
