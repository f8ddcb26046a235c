// Package billing leaves the digest out of its key.
package billing

import (
	"context"
	"crypto/sha256"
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
	return g.Charge(ctx, &Request{IdempotencyKey: "order", Card: string(card)}) // want `g\.Charge has the key IdempotencyKey, which is "order" for every call`
}
