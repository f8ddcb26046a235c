// Package stream is silent: every writer in the map is limited to one attempt by a later loop.
package stream

import (
	"context"
	"maps"

	"github.com/segmentio/kafka-go"
)

type Stream struct {
	writers map[string]*kafka.Writer
}

func New(broker string) *Stream {
	s := &Stream{writers: map[string]*kafka.Writer{
		"clicks": {Topic: "clicks"},
		"views":  {Topic: "views"},
	}}
	for w := range maps.Values(s.writers) {
		w.Addr, w.MaxAttempts = kafka.TCP(broker), 1
	}
	return s
}

func (s *Stream) Emit(ctx context.Context, value []byte) error {
	return s.writers["clicks"].WriteMessages(ctx, kafka.Message{Value: value})
}
