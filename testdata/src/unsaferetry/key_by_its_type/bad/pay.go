// Package pay sends its order only as a note.
package pay

import (
	"github.com/avast/retry-go/v4"
)

type (
	IdempotencyKey string
	Note           string
)

type Gateway interface {
	Charge(k Note, card string) error
}

func Pay(gateway Gateway, order, card string) error {
	return retry.Do(func() error { return gateway.Charge(Note(order), card) }) // want `gateway\.Charge is tried up to 10 times by retry\.Do with no idempotency`
}
