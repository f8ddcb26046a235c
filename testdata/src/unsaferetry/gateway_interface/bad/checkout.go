// Package checkout repeats a charge through an interface with no key, so a lost
// response bills the customer twice. Constructed.
package checkout

import (
	"context"

	"github.com/avast/retry-go/v4"
)

type Gateway interface {
	Charge(ctx context.Context, card string, cents int) (string, error)
}

func Pay(ctx context.Context, gw Gateway, card string, cents int) (string, error) {
	return retry.DoWithData(func() (string, error) {
		return gw.Charge(ctx, card, cents) // want `gw\.Charge.*\b3\b.*retry\.DoWithData`
	}, retry.Attempts(3), retry.Context(ctx))
}
