// Package charges is silent: nothing says that the id differs from call to call.
package charges

import (
	"github.com/avast/retry-go/v4"
)

type IDs interface{ OrderID() string }

type Gateway interface {
	Charge(idempotencyKey string) error
}

func Pay(gateway Gateway, ids IDs) error {
	return retry.Do(func() error { return gateway.Charge(ids.OrderID()) })
}
