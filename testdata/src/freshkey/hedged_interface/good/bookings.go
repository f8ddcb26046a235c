// Package bookings shares one key between the hedged attempts.
package bookings

import (
	"context"
	"time"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/hedgepolicy"
	"github.com/google/uuid"
)

type Request struct{ Room, IdempotencyKey string }

type Hotel interface {
	Book(context.Context, Request) (string, error)
}

func Reserve(ctx context.Context, h Hotel, room string) (string, error) {
	key := uuid.Must(uuid.NewV7()).String()
	hedge := hedgepolicy.NewWithDelay[string](time.Second)
	return failsafe.With[string](hedge).WithContext(ctx).GetWithExecution(func(e failsafe.Execution[string]) (string, error) {
		return h.Book(e.Context(), Request{Room: room, IdempotencyKey: key})
	})
}
