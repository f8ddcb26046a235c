// Package service retries a store that it does not know.
package service

type Store interface{ Drop(id string) error }

type Carts struct{ store Store }

func New(store Store) *Carts { return &Carts{store} }

func (c *Carts) Empty(id string) (err error) {
	for range 5 {
		if err = c.store.Drop(id); err == nil {
			break
		}
	}
	return err
}
