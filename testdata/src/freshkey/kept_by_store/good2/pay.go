// Package pay is silent: the map keeps the first key.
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

type S struct {
	gw   Gateway
	keys sync.Map
}

func (s *S) key(o string) string { v, _ := s.keys.LoadOrStore(o, uuid.NewString()); return v.(string) }

func (s *S) Pay(ctx context.Context, o string) error {
	var err error
	for attempt := range 3 {
		if err = s.gw.Charge(ctx, s.key(o), o); err == nil {
			return nil
		}
		time.Sleep(time.Second << attempt)
	}
	return err
}
