// Package invoices is silent: each attempt has a reader of its own.
package invoices

import (
	"bytes"
	"io"

	"github.com/avast/retry-go/v4"
)

type Input struct{ Body io.Reader }

type Store interface{ Put(Input) error }

func Keep(store Store, invoice []byte) error {
	return retry.Do(func() error { return store.Put(Input{bytes.NewReader(invoice)}) })
}
