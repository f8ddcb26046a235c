// Package bookings gives each hedged attempt its own key.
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
	hedge := hedgepolicy.NewWithDelay[string](time.Second)
	return failsafe.With[string](hedge).WithContext(ctx).GetWithExecution(func(e failsafe.Execution[string]) (string, error) {
		return h.Book(e.Context(), Request{Room: room, IdempotencyKey: uuid.Must(uuid.NewV7()).String()}) // want `h\.Book.*\b2\b.*failsafe-go.*IdempotencyKey.*generator`
	})
}
