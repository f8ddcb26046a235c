// Package checkout makes the key inside the retried closure, so the gateway takes
// each attempt for a new charge. Constructed.
package checkout

import (
	"context"

	"github.com/cenkalti/backoff/v5"
	"github.com/google/uuid"
)

type Gateway interface {
	Charge(ctx context.Context, idempotencyKey, card string, cents int) (string, error)
}

func Pay(ctx context.Context, gw Gateway, card string, cents int) (string, error) {
	return backoff.Retry(ctx, func() (string, error) {
		return gw.Charge(ctx, uuid.NewString(), card, cents) // want `gw\.Charge.*\b3\b.*backoff\.Retry.*idempotencyKey.*generator`
	}, backoff.WithMaxTries(3))
}
