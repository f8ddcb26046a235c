// Package sendgridgo uses sendgrid-go.
package sendgridgo

import (
	"context"
	"errors"
	"net/http"

	"github.com/avast/retry-go/v4"
	"github.com/sendgrid/sendgrid-go"
	"github.com/sendgrid/sendgrid-go/helpers/mail"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func SendAgain(ctx context.Context, client *sendgrid.Client, message *mail.SGMailV3) error {
	return again(ctx, func() error {
		_, err := client.SendWithContext(ctx, message) // want "unsaferetry: "
		return err
	})
}

func SendWhenBusy(ctx context.Context, client *sendgrid.Client, message *mail.SGMailV3) error {
	return again(ctx, func() error {
		resp, err := client.SendWithContext(ctx, message)
		if err != nil {
			return retry.Unrecoverable(err)
		}
		if resp.StatusCode == http.StatusTooManyRequests {
			return errors.New("busy")
		}
		return nil
	})
}

func Unbounded(secret string, message *mail.SGMailV3) error {
	_, err := sendgrid.NewSendClient(secret).Send(message) // want "notimeout: "
	return err
}
