// Package topic writes through a generic wrapper over a kafka-go writer at its default
// ten attempts.
package topic

import (
	"context"
	"encoding/json"

	"github.com/segmentio/kafka-go"
)

type Topic[T any] struct{ w kafka.Writer }

func New[T any](addr, name string) *Topic[T] {
	return &Topic[T]{w: kafka.Writer{Addr: kafka.TCP(addr), Topic: name, RequiredAcks: kafka.RequireAll}}
}

func (t *Topic[T]) Put(ctx context.Context, v T) error {
	b, err := json.Marshal(v)
	if err != nil {
		return err
	}
	return t.w.WriteMessages(ctx, kafka.Message{Value: b}) // want `t\.w\.WriteMessages.*\b10\b.*kafka-go`
}
