// Package shop repeats a call of a store that can only be remote.
package shop

import (
	"example.com/cases/unsaferetry/one_of_two_implementations/bad/store"
	"github.com/avast/retry-go/v4"
)

func Keep(in store.Store, order string) error {
	return retry.Do(func() error { return in.Keep(order) }) // want `POST /orders is tried up to 10 times`
}
