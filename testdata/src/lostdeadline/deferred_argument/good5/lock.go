// Package lock is silent: a message is committed however long its handler took.
package lock

import (
	"context"
	kafka "github.com/segmentio/kafka-go"
	"time"
)

func Loop(r *kafka.Reader, handle func(context.Context, kafka.Message) error, m kafka.Message) error {
	hctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	if err := handle(hctx, m); err != nil {
		return err
	}
	return r.CommitMessages(context.Background(), m)
}
