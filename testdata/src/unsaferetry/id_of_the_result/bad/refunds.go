// Package refunds passes only a trace id.
package refunds

import (
	"github.com/avast/retry-go/v4"
	"github.com/google/uuid"
)

type Gateway interface {
	Refund(traceID string, cents int) error
}

func Refund(gateway Gateway, cents int) error {
	id := uuid.NewString()
	return retry.Do(func() error { return gateway.Refund(id, cents) }) // want `gateway\.Refund is tried up to 10 times by retry\.Do with no idempotency`
}
