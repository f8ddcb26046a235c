// Package events uses the process's boot id as the id of every message.
package events

import (
	"context"
	"encoding/json"

	"github.com/google/uuid"
	"github.com/nats-io/nats.go/jetstream"
)

var (
	boot = uuid.NewString()
)

type Bus[T any] struct{ JS jetstream.JetStream }

func (b Bus[T]) Emit(ctx context.Context, subject string, event T) error {
	data, err := json.Marshal(event)
	if err != nil {
		return err
	}
	_, err = b.JS.Publish(ctx, subject, data, jetstream.WithMsgID("evt-"+boot)) // want `b\.JS\.Publish`
	return err
}
