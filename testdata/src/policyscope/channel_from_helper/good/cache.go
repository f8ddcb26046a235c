// Package cache is silent: the helper returns the one channel of the cache.
package cache

import "net/http"

type Cache struct {
	size  int
	slots chan struct{}
}

func (c *Cache) writeSlots() chan struct{} { return c.slots }

func (c *Cache) Warm(url string) error {
	slots := c.writeSlots()
	slots <- struct{}{}
	defer func() { <-slots }()
	_, err := http.Get(url)
	return err
}
