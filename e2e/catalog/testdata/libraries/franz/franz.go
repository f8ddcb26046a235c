// Package franz uses franz-go.
package franz

import (
	"context"
	"time"

	"github.com/avast/retry-go/v4"
	"github.com/twmb/franz-go/pkg/kgo"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

var (
	idempotent, _ = kgo.NewClient(kgo.SeedBrokers("kafka:9092"), kgo.RecordDeliveryTimeout(time.Minute))
	plain, _      = kgo.NewClient(kgo.SeedBrokers("kafka:9092"), kgo.DisableIdempotentWrite())
	patient, _    = kgo.NewClient(kgo.SeedBrokers("kafka:9092"), kgo.DisableIdempotentWrite(), kgo.RecordRetries(9))
)

// ProducePatiently has not raised the count, since the default has no end.
func ProducePatiently(ctx context.Context, record *kgo.Record) error {
	return patient.ProduceSync(ctx, record).FirstErr() // want "hiddenretry: "
}

func Produce(record *kgo.Record) error {
	return idempotent.ProduceSync(context.Background(), record).FirstErr()
}

func ProducePlainly(ctx context.Context, record *kgo.Record) error {
	return plain.ProduceSync(ctx, record).FirstErr() // want "hiddenretry: "
}

func ProduceAgain(ctx context.Context, record *kgo.Record) error {
	return again(ctx, func() error { return idempotent.ProduceSync(ctx, record).FirstErr() }) // want "unsaferetry: "
}
