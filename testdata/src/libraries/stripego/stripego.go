// Package stripego uses stripe-go.
package stripego

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/stripe/stripe-go/v82"
	"github.com/stripe/stripe-go/v82/client"
	"github.com/stripe/stripe-go/v82/refund"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func SDKKey(ctx context.Context, sc *stripe.Client, charge string) error {
	return again(ctx, func() error {
		_, err := sc.V1Refunds.Create(ctx, &stripe.RefundCreateParams{Charge: stripe.String(charge)}) // want "freshkey: "
		return err
	})
}

func OwnKey(ctx context.Context, sc *stripe.Client, charge string) error {
	params := &stripe.RefundCreateParams{Charge: stripe.String(charge)}
	params.SetIdempotencyKey(stripe.NewIdempotencyKey())
	return again(ctx, func() error {
		_, err := sc.V1Refunds.Create(ctx, params)
		return err
	})
}

func ByPackage(ctx context.Context, charge string) error {
	return again(ctx, func() error {
		_, err := refund.New(&stripe.RefundParams{Charge: stripe.String(charge)}) // want "freshkey: "
		return err
	})
}

func ByOlderClient(ctx context.Context, sc *client.API, charge string) error {
	return again(ctx, func() error {
		_, err := sc.Refunds.New(&stripe.RefundParams{Charge: stripe.String(charge)}) // want "freshkey: "
		return err
	})
}

// The SDK's own retries share one key.
func OwnRetries(ctx context.Context, secret, charge string) error {
	_, err := stripe.NewClient(secret).V1Refunds.Create(ctx, &stripe.RefundCreateParams{Charge: stripe.String(charge)})
	return err
}

func Storm(ctx context.Context, secret, id string) error {
	sc := stripe.NewClient(secret)
	return again(ctx, func() error {
		_, err := sc.V1Refunds.Retrieve(ctx, id, nil) // want "retrystorm: .*3 × 3 = 9"
		return err
	})
}

func OneLayer(ctx context.Context, secret, id string) error {
	backends := stripe.NewBackendsWithConfig(&stripe.BackendConfig{MaxNetworkRetries: stripe.Int64(0)})
	sc := stripe.NewClient(secret, stripe.WithBackends(backends))
	return again(ctx, func() error {
		_, err := sc.V1Refunds.Retrieve(ctx, id, nil)
		return err
	})
}
