// Package billing replaces Stripe's bounded client with one that has no timeout.
package billing

import (
	"context"
	"net/http"

	"github.com/stripe/stripe-go/v82"
)

type Accounts struct{ sc *stripe.Client }

func New(key string) *Accounts {
	hc := &http.Client{} // want `http\.Client`
	return &Accounts{sc: stripe.NewClient(key, stripe.WithBackends(stripe.NewBackends(hc)))}
}

func (a *Accounts) Email(ctx context.Context, id string) (string, error) {
	c, err := a.sc.V1Customers.Retrieve(ctx, id, nil)
	if err != nil {
		return "", err
	}
	return c.Email, nil
}
