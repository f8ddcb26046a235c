// Package archives is silent: it repeats only if nothing has been read.
package archives

import (
	"io"
	"time"
)

type Store interface {
	Put(name string, content io.Reader) error
}

type counter struct {
	from io.Reader
	read int
}

func (c *counter) Read(p []byte) (int, error) {
	n, err := c.from.Read(p)
	c.read += n
	return n, err
}

func Save(store Store, content io.Reader) (err error) {
	counted := &counter{from: content}
	for range 3 {
		if err = store.Put("archive", counted); err == nil || counted.read > 0 {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
