// Package cache takes a slot of a channel that a helper makes anew.
package cache

import "net/http"

type Cache struct {
	size  int
	slots chan struct{}
}

func (c *Cache) writeSlots() chan struct{} { return make(chan struct{}, c.size) }

func (c *Cache) Warm(url string) error {
	slots := c.writeSlots() // want `built anew for each call`
	slots <- struct{}{}
	defer func() { <-slots }()
	_, err := http.Get(url)
	return err
}
