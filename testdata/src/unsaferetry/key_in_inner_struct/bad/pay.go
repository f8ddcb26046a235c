// Package pay sends a request that has no room for a key.
package pay

import (
	"github.com/avast/retry-go/v4"
)

type Request struct {
	Card    string
	Options struct{ Note string }
}

type Gateway interface{ Charge(Request) error }

func Pay(gateway Gateway, request Request) error {
	return retry.Do(func() error { return gateway.Charge(request) }) // want `gateway\.Charge is tried up to 10 times by retry\.Do with no idempotency`
}
