// Package archives counts what is read, and repeats whatever the count.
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
		if err = store.Put("archive", counted); err == nil { // want `store\.Put is tried up to 3 times by the loop in Save`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
