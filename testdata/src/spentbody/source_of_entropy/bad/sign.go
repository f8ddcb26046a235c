// Package sign gives one document to every attempt.
package sign

import (
	"io"

	"github.com/avast/retry-go/v4"
)

type Signer interface {
	Sign(document io.Reader, digest []byte) error
}

func Sign(signer Signer, source io.Reader, digest []byte) error {
	return retry.Do(func() error { return signer.Sign(source, digest) }) // want `signer\.Sign is tried up to 10 times by retry\.Do with a reader`
}
