// Package wiring stamps each attempt with a key.
package wiring

import (
	"example.com/cases/freshkey/middleware-of-another-package/bad/bus"
)

type Gateway interface {
	Charge(idempotencyKey string, cents int) error
}

func Wire(gateway Gateway) bus.Handler {
	charge := func(key string, cents int) error { return gateway.Charge(key, cents) } // want `made anew`
	return bus.Retry(bus.Stamp(charge))
}
