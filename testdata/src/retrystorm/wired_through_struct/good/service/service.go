// Package service retries a store that it does not know.
package service

import "github.com/avast/retry-go/v4"

type Store interface{ Drop(id string) error }

type Deps struct{ Store Store }

type Carts struct{ Deps }

func New(deps Deps) *Carts { return &Carts{deps} }

func (c *Carts) Empty(id string) error {
	return retry.Do(func() error { return c.Store.Drop(id) }, retry.Attempts(3))
}
