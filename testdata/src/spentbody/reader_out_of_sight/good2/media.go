// Package media is silent: the store may seek back.
package media

import (
	"bytes"
	"io"

	"github.com/avast/retry-go/v4"
)

type Store interface {
	Put(name string, content io.ReadSeeker) error
}

func Save(store Store, name string, data []byte) error {
	content := bytes.NewReader(data)
	return retry.Do(func() error { return store.Put(name, content) })
}
