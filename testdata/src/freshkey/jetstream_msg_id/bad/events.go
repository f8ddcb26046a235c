// Package events gives each attempt its own message id.
package events

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/sethvargo/go-retry"
)

func Emit(ctx context.Context, js jetstream.JetStream, data []byte) error {
	return retry.Do(ctx, retry.WithMaxRetries(4, retry.NewExponential(time.Second)), func(ctx context.Context) error {
		if _, err := js.Publish(ctx, "orders.created", data, jetstream.WithMsgID(messageID(data))); err != nil { // want `js\.Publish.*\b5\b.*retry\.Do.*clock`
			return retry.RetryableError(err)
		}
		return nil
	})
}

func messageID(data []byte) string {
	h := sha256.New()
	h.Write(data)
	fmt.Fprint(h, time.Now().UnixNano())
	return hex.EncodeToString(h.Sum(nil))
}
