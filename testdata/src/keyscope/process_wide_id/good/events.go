// Package events adds a sequence number to the boot id.
package events

import (
	"context"
	"encoding/json"
	"fmt"
	"sync/atomic"

	"github.com/google/uuid"
	"github.com/nats-io/nats.go/jetstream"
)

var (
	boot = uuid.NewString()
	seq  atomic.Int64
)

type Bus[T any] struct{ JS jetstream.JetStream }

func (b Bus[T]) Emit(ctx context.Context, subject string, event T) error {
	data, err := json.Marshal(event)
	if err != nil {
		return err
	}
	_, err = b.JS.Publish(ctx, subject, data, jetstream.WithMsgID(fmt.Sprint(boot, "-", seq.Add(1))))
	return err
}
