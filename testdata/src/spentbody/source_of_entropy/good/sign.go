// Package sign is silent: a source of random bytes has no end.
package sign

import (
	"io"

	"github.com/avast/retry-go/v4"
)

type Signer interface {
	Sign(rand io.Reader, digest []byte) error
}

func Sign(signer Signer, source io.Reader, digest []byte) error {
	return retry.Do(func() error { return signer.Sign(source, digest) })
}
