// Package export exports call records to Kafka.
//
// A write that times out may still be delivered, and the exporter then
// publishes the same record again.
//
// Report: https://github.com/segmentio/kafka-go/issues/1427
package export

import (
	"context"
	"log/slog"
	"time"

	"github.com/segmentio/kafka-go"
)

type Exporter struct{ w *kafka.Writer }

func NewExporter(broker string) *Exporter {
	return &Exporter{w: &kafka.Writer{Addr: kafka.TCP(broker), Topic: "calls", MaxAttempts: 1}}
}

func (e *Exporter) export(ctx context.Context, record []byte) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	return e.w.WriteMessages(ctx, kafka.Message{Value: record})
}

func (e *Exporter) Drain(ctx context.Context, records <-chan []byte) {
	for record := range records {
		for _, pause := range []time.Duration{0, time.Second, 5 * time.Second} {
			time.Sleep(pause)
			err := e.export(ctx, record) // want `e\.w\.WriteMessages.*\b3\b.*Exporter\.Drain`
			if err == nil {
				break
			}
			slog.Warn("export failed", "err", err)
		}
	}
}
