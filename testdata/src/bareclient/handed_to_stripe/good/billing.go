// Package billing is fine: the replacement has a timeout.
package billing

import (
	"context"
	"net/http"
	"time"

	"github.com/stripe/stripe-go/v82"
)

type Accounts struct{ sc *stripe.Client }

func New(key string) *Accounts {
	hc := &http.Client{Timeout: 30 * time.Second}
	return &Accounts{sc: stripe.NewClient(key, stripe.WithBackends(stripe.NewBackends(hc)))}
}

func (a *Accounts) Email(ctx context.Context, id string) (string, error) {
	c, err := a.sc.V1Customers.Retrieve(ctx, id, nil)
	if err != nil {
		return "", err
	}
	return c.Email, nil
}
