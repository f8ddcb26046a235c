// Package checkout builds its key option before the retry.
package checkout

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/google/uuid"

	"example.com/cases/freshkey/option_function/good/psp"
)

func Pay(ctx context.Context, c *psp.Client, cart string) error {
	key := psp.WithKey(uuid.NewString())
	return retry.Do(func() error {
		return c.Post(ctx, "/payments", cart, key)
	}, retry.Attempts(3), retry.Context(ctx))
}
