// Package refunds is silent: it passes a key that stays the same.
package refunds

import (
	"github.com/avast/retry-go/v4"
	"github.com/google/uuid"
)

type Gateway interface {
	Refund(key string, cents int) error
}

func Refund(gateway Gateway, cents int) error {
	id := uuid.NewString()
	return retry.Do(func() error { return gateway.Refund(id, cents) })
}
