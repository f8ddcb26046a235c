// Package charges asks for a new id in each attempt.
package charges

import (
	"github.com/avast/retry-go/v4"
)

type IDs interface{ NewID() string }

type Gateway interface {
	Charge(idempotencyKey string) error
}

func Pay(gateway Gateway, ids IDs) error {
	return retry.Do(func() error { return gateway.Charge(ids.NewID()) }) // want `gateway\.Charge is tried up to 10 times by retry\.Do with its key`
}
