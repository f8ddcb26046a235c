// Package sms jumps back above the line that makes the key.
package sms

import (
	"context"
	"time"

	"github.com/go-resty/resty/v2"
	"github.com/google/uuid"
)

func Broadcast(ctx context.Context, rc *resty.Client, phones []string) error {
	for _, phone := range phones {
		left := 3
	resend:
		key := uuid.NewString()
		_, err := rc.R().SetContext(ctx).SetHeaders(map[string]string{"X-Idempotency-Key": key}).SetBody(phone).Post("/messages") // want `POST /messages.*\b3\b.*Broadcast.*X-Idempotency-Key.*generator`
		if err != nil {
			if left--; left == 0 {
				return err
			}
			time.Sleep(time.Second)
			goto resend
		}
	}
	return nil
}
