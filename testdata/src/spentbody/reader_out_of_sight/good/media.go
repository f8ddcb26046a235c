// Package media is silent: each attempt has its own reader.
package media

import (
	"bytes"
	"io"

	"github.com/avast/retry-go/v4"
)

type Store interface {
	Put(name string, content io.Reader) error
}

func Save(store Store, name string, data []byte) error {
	return retry.Do(func() error { return store.Put(name, bytes.NewReader(data)) })
}
