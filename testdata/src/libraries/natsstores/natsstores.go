// Package natsstores uses the stores of NATS.
package natsstores

import (
	"context"
	"errors"

	"github.com/avast/retry-go/v4"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

func Drop(ctx context.Context, objects jetstream.ObjectStore, name string) (err error) {
	for range 3 { // want "nobackoff: objects.Delete"
		if err = objects.Delete(ctx, name); err == nil || errors.Is(err, jetstream.ErrObjectNotFound) {
			return nil
		}
	}
	return err
}

// A put leaves the same value however often it is sent.
func Save(values nats.KeyValue, key string, value []byte) error {
	return retry.Do(func() error {
		_, err := values.Put(key, value)
		return err
	})
}
