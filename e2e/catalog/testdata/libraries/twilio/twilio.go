// Package twilio uses twilio-go.
package twilio

import (
	"context"

	"github.com/avast/retry-go/v4"
	api "github.com/twilio/twilio-go/rest/api/v2010"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func Send(ctx context.Context, service *api.ApiService, text string) error {
	return again(ctx, func() error {
		_, err := service.CreateMessage(new(api.CreateMessageParams).SetBody(text)) // want "unsaferetry: "
		return err
	})
}

func Fetch(ctx context.Context, service *api.ApiService, id string) error {
	return again(ctx, func() error {
		_, err := service.FetchMessage(id, nil)
		return err
	})
}
