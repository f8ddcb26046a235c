// Package pay is silent: sync.Once makes the key.
package pay

import (
	"context"
	"github.com/google/uuid"
	"sync"
	"time"
)

type Gateway interface {
	Charge(ctx context.Context, idempotencyKey, card string) error
}

type Op struct {
	once sync.Once
	key  string
}

func (o *Op) Key() string { o.once.Do(func() { o.key = uuid.NewString() }); return o.key }

func Pay(ctx context.Context, gw Gateway, card string) error {
	var o Op
	var err error
	for attempt := range 3 {
		if err = gw.Charge(ctx, o.Key(), card); err == nil {
			return nil
		}
		time.Sleep(time.Second << attempt)
	}
	return err
}
