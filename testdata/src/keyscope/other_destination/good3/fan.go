// Package fan is silent: the key goes to two services.
package fan

import (
	"context"
	"github.com/google/uuid"
)

type Gateway interface {
	Charge(ctx context.Context, idempotencyKey, card string) error
}

type Mailer interface {
	SendEmail(ctx context.Context, idempotencyKey, to string) error
}

func Pay(ctx context.Context, gw Gateway, m Mailer, card, to string) error {
	key := uuid.NewString()
	if err := gw.Charge(ctx, key, card); err != nil {
		return err
	}
	return m.SendEmail(ctx, key, to)
}
