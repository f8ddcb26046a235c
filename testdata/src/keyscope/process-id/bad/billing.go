// Package billing makes its key from the id of the process.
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
	return g.Charge(ctx, fmt.Sprintf("pay-%d", os.Getpid()), card) // want `g\.Charge has the key idempotencyKey, which is the same for every call`
}
