// Package media gives one reader to every attempt.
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
	content := bytes.NewReader(data)
	return retry.Do(func() error { return store.Put(name, content) }) // want `store\.Put is tried up to 10 times by retry\.Do with a reader`
}
