// Package changes publishes change events in chunks.
//
// The writer makes up to ten attempts by default and the loop makes ten more
// around it, for 100 sends of one chunk.
//
// Code shape: https://github.com/artie-labs/reader/pull/73
package changes

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/segmentio/kafka-go"
)

const chunkSize = 500

type BatchWriter struct{ *kafka.Writer }

func NewBatchWriter(brokers []string) BatchWriter {
	return BatchWriter{&kafka.Writer{
		Addr:         kafka.TCP(brokers...),
		RequiredAcks: kafka.RequireAll,
	}}
}

func (w BatchWriter) Write(ctx context.Context, msgs []kafka.Message) error {
	for chunk := range slices.Chunk(msgs, chunkSize) {
		var err error
		for attempt := 0; attempt < 10; attempt++ {
			time.Sleep(time.Duration(attempt) * 300 * time.Millisecond)
			if err = w.WriteMessages(ctx, chunk...); err == nil { // want `w\.WriteMessages.*\b10 × 10 = 100\b.*BatchWriter\.Write.*kafka-go`
				break
			}
		}
		if err != nil {
			return fmt.Errorf("write chunk: %w", err)
		}
	}
	return nil
}
