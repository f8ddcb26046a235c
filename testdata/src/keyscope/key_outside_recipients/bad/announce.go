// Package announce delivers an announcement to several inboxes.
//
// One key is made before the loop and used for every recipient, so only the
// first of them gets the message.
//
// Adapted from a fix (TypeScript): https://github.com/dbos-inc/dbos-transact-ts/pull/1307
package announce

import (
	"context"
	"errors"
	"fmt"

	"github.com/go-resty/resty/v2"
	"github.com/google/uuid"
)

type Messenger struct{ Rest *resty.Client }

func (m Messenger) Broadcast(ctx context.Context, text string, recipients []string) error {
	key := uuid.NewString()
	for _, to := range recipients {
		if err := m.post(ctx, key, map[string]any{"to": to, "text": text}); err != nil { // want `POST /messages.*Idempotency-Key.*Messenger\.Broadcast`
			return fmt.Errorf("%s: %w", to, err)
		}
	}
	return nil
}

func (m Messenger) post(ctx context.Context, key string, body any) error {
	resp, err := m.Rest.R().SetContext(ctx).SetHeader("Idempotency-Key", key).SetBody(body).Post("/messages")
	if err == nil && resp.IsError() {
		err = errors.New(resp.Status())
	}
	return err
}
