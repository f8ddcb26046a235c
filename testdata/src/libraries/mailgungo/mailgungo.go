// Package mailgungo uses mailgun-go.
package mailgungo

import (
	"context"
	"net/http"

	"github.com/avast/retry-go/v4"
	"github.com/mailgun/mailgun-go/v5"
)

func Send(ctx context.Context, mg mailgun.Mailgun, message mailgun.Message) error {
	return retry.Do(func() error {
		_, err := mg.Send(ctx, message) // want "unsaferetry: mg.Send"
		return err
	}, retry.Context(ctx))
}

// SendWhenRefused is silent: it repeats only what Mailgun has turned away.
func SendWhenRefused(ctx context.Context, mg mailgun.Mailgun, message mailgun.Message) error {
	return retry.Do(func() error {
		_, err := mg.Send(ctx, message)
		return err
	}, retry.Context(ctx), retry.RetryIf(func(err error) bool { return mailgun.GetStatusFromErr(err) == http.StatusTooManyRequests }))
}
