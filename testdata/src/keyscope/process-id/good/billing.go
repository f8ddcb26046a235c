// Package billing is silent: the key holds the order too.
package billing

import (
	"context"
	"fmt"
	"os"
)

type Gateway interface {
	Charge(ctx context.Context, idempotencyKey, card string) error
}

func Pay(ctx context.Context, g Gateway, order, card string) error {
	return g.Charge(ctx, fmt.Sprintf("pay-%d-%s", os.Getpid(), order), card)
}
