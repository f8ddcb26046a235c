// Package trips publishes finished trips to Kafka.
//
// The writer makes up to ten attempts by default and a message key only picks
// the partition, so a lost acknowledgement stores the trip again.
//
// Constructed.
package trips

import (
	"context"

	"github.com/segmentio/kafka-go"
)

type Stream struct{ w *kafka.Writer }

func NewStream(brokers []string) *Stream {
	return &Stream{w: writer(brokers, "trips")}
}

func writer(brokers []string, topic string) *kafka.Writer {
	return &kafka.Writer{
		Addr:         kafka.TCP(brokers...),
		Topic:        topic,
		RequiredAcks: kafka.RequireAll,
	}
}

func (s *Stream) Finish(ctx context.Context, driver string, trip []byte) error {
	return s.w.WriteMessages(ctx, kafka.Message{Key: []byte(driver), Value: trip}) // want `s\.w\.WriteMessages.*\b10\b.*kafka-go`
}
