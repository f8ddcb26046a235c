// Package billing is silent: the key is a digest of what is read.
package billing

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"io"
)

type Request struct{ IdempotencyKey, Card string }

type Gateway interface {
	Charge(context.Context, *Request) error
}

func Pay(ctx context.Context, g Gateway, order io.Reader) error {
	digest := sha256.New()
	card, err := io.ReadAll(io.TeeReader(order, digest))
	if err != nil {
		return err
	}
	return g.Charge(ctx, &Request{IdempotencyKey: hex.EncodeToString(digest.Sum(nil)), Card: string(card)})
}
