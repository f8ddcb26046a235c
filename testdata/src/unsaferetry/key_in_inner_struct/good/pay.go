// Package pay is silent: the options of its request may hold a key.
package pay

import (
	"github.com/avast/retry-go/v4"
)

type Request struct {
	Card    string
	Options struct{ IdempotencyKey string }
}

type Gateway interface{ Charge(Request) error }

func Pay(gateway Gateway, request Request) error {
	return retry.Do(func() error { return gateway.Charge(request) })
}
