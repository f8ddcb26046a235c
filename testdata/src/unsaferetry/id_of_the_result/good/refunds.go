// Package refunds is silent: the refund has an id that is made before the retry.
package refunds

import (
	"github.com/avast/retry-go/v4"
	"github.com/google/uuid"
)

type Gateway interface {
	Refund(refundID string, cents int) error
}

func Refund(gateway Gateway, cents int) error {
	id := uuid.NewString()
	return retry.Do(func() error { return gateway.Refund(id, cents) })
}
