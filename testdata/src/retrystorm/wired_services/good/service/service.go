// Package service retries a store that it does not know.
package service

import "github.com/avast/retry-go/v4"

type Store interface{ Drop(id string) error }

type Carts struct{ store Store }

func New(store Store) *Carts { return &Carts{store} }

func (c *Carts) Empty(id string) error {
	return retry.Do(func() error { return c.store.Drop(id) }, retry.Attempts(3))
}
