// Package checkout builds its key option inside the attempt.
package checkout

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/google/uuid"

	"example.com/cases/freshkey/option_function/bad/psp"
)

func Pay(ctx context.Context, c *psp.Client, cart string) error {
	return retry.Do(func() error {
		return c.Post(ctx, "/payments", cart, psp.WithKey(uuid.NewString())) // want `POST /payments.*\b3\b.*retry\.Do.*Idempotency-Key.*generator`
	}, retry.Attempts(3), retry.Context(ctx))
}
