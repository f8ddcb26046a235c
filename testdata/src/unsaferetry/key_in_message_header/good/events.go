// Package events is silent: a header holds a key that is fixed before the retry.
package events

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/segmentio/kafka-go"
)

func Publish(ctx context.Context, w *kafka.Writer, id string, data []byte) error {
	message := kafka.Message{Value: data, Headers: []kafka.Header{{Key: "idempotency-key", Value: []byte(id)}}}
	return retry.Do(func() error { return w.WriteMessages(ctx, message) })
}
