// Package pay is silent: the type of the parameter says that it is a key.
package pay

import (
	"github.com/avast/retry-go/v4"
)

type (
	IdempotencyKey string
	Note           string
)

type Gateway interface {
	Charge(k IdempotencyKey, card string) error
}

func Pay(gateway Gateway, order, card string) error {
	return retry.Do(func() error { return gateway.Charge(IdempotencyKey(order), card) })
}
