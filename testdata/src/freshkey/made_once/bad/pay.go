// Package pay makes its key whenever it is asked.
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

func (o *Op) Key() string { o.key = uuid.NewString(); return o.key }

func Pay(ctx context.Context, gw Gateway, card string) error {
	var o Op
	var err error
	for attempt := range 3 {
		if err = gw.Charge(ctx, o.Key(), card); err == nil { // want `gw\.Charge is tried up to 3 times by the loop in Pay`
			return nil
		}
		time.Sleep(time.Second << attempt)
	}
	return err
}
