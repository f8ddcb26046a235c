// Package invoices gives one reader, inside a struct, to every attempt.
package invoices

import (
	"bytes"
	"io"

	"github.com/avast/retry-go/v4"
)

type Input struct{ Body io.Reader }

type Store interface{ Put(Input) error }

func Keep(store Store, invoice []byte) error {
	input := Input{bytes.NewReader(invoice)}
	return retry.Do(func() error { return store.Put(input) }) // want `store\.Put is tried up to 10 times by retry\.Do with a reader`
}
