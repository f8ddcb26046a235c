// Package stream is reported: a kafka-go Writer with its default ten attempts writes events.
package stream

import (
	"context"

	"github.com/segmentio/kafka-go"
)

type Stream struct {
	w *kafka.Writer
}

func New(broker string) *Stream {
	s := &Stream{w: &kafka.Writer{Addr: kafka.TCP(broker), Topic: "clicks", RequiredAcks: kafka.RequireAll}}
	return s
}

func (s *Stream) Emit(ctx context.Context, value []byte) error {
	return s.w.WriteMessages(ctx, kafka.Message{Value: value}) // want `s\.w\.WriteMessages is tried up to 10 times by the kafka-go retry`
}
