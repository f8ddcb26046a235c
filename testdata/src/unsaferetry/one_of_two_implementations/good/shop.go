// Package shop is silent: its store may be either of two.
package shop

import (
	"example.com/cases/unsaferetry/one_of_two_implementations/good/store"
	"github.com/avast/retry-go/v4"
)

func Keep(in store.Store, order string) error {
	return retry.Do(func() error { return in.Keep(order) })
}
