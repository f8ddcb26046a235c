// Package again retries any sink.
package again

import (
	"context"
	"time"
)

type Sink interface {
	Drop(ctx context.Context, id string) error
}

type Retrying struct{ Next Sink }

func (r Retrying) Drop(ctx context.Context, id string) error {
	return Do(func() error { return r.Next.Drop(ctx, id) })
}

func Do(attempt func() error) (err error) {
	for range 3 {
		if err = attempt(); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
