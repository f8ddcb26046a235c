// Package events sends only a trace id.
package events

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/segmentio/kafka-go"
)

func Publish(ctx context.Context, w *kafka.Writer, id string, data []byte) error {
	message := kafka.Message{Value: data, Headers: []kafka.Header{{Key: "trace-id", Value: []byte(id)}}}
	return retry.Do(func() error { return w.WriteMessages(ctx, message) }) // want `w\.WriteMessages is tried up to 10 times by retry\.Do with no idempotency`
}
