// Package wiring is silent: the key is made outside the retry.
package wiring

import (
	"example.com/cases/freshkey/middleware-of-another-package/good/bus"
)

type Gateway interface {
	Charge(idempotencyKey string, cents int) error
}

func Wire(gateway Gateway) bus.Handler {
	charge := func(key string, cents int) error { return gateway.Charge(key, cents) }
	return bus.Stamp(bus.Retry(charge))
}
