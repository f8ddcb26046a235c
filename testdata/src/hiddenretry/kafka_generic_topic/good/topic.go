// Package topic is fine: the writer makes one attempt.
package topic

import (
	"context"
	"encoding/json"

	"github.com/segmentio/kafka-go"
)

type Topic[T any] struct{ w kafka.Writer }

func New[T any](addr, name string) *Topic[T] {
	return &Topic[T]{w: kafka.Writer{Addr: kafka.TCP(addr), Topic: name, MaxAttempts: 1, RequiredAcks: kafka.RequireAll}}
}

func (t *Topic[T]) Put(ctx context.Context, v T) error {
	b, err := json.Marshal(v)
	if err != nil {
		return err
	}
	return t.w.WriteMessages(ctx, kafka.Message{Value: b})
}
