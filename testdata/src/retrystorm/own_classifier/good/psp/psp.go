// Package psp is part of a tree that is silent: the Stripe backend is built with no network retries.
package psp

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/stripe/stripe-go/v82"
)

type Gateway struct{ sc *stripe.Client }

func New(secret string) *Gateway {
	backends := stripe.NewBackendsWithConfig(&stripe.BackendConfig{
		HTTPClient:        &http.Client{Timeout: 15 * time.Second},
		MaxNetworkRetries: stripe.Int64(0),
	})
	return &Gateway{sc: stripe.NewClient(secret, stripe.WithBackends(backends))}
}

func (g *Gateway) Status(ctx context.Context, intent string) (string, error) {
	pi, err := g.sc.V1PaymentIntents.Retrieve(ctx, intent, nil)
	if err != nil {
		return "", fmt.Errorf("intent %s: %w", intent, err)
	}
	return string(pi.Status), nil
}
