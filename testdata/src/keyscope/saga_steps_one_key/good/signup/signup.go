// Package signup is silent: the params helper appends the step's name to the key.
package signup

import (
	"context"
	"fmt"
	"log/slog"

	"github.com/google/uuid"
	"github.com/stripe/stripe-go/v82"
)

type enrolment struct {
	sc              *stripe.Client
	key             string
	email, customer string
}

func (e *enrolment) params(step string) stripe.Params {
	slog.Info("sign-up step", "step", step)
	return stripe.Params{IdempotencyKey: stripe.String(e.key + ":" + step)}
}

func (e *enrolment) createCustomer(ctx context.Context) error {
	c, err := e.sc.V1Customers.Create(ctx, &stripe.CustomerCreateParams{Params: e.params("customer"), Email: &e.email})
	if err != nil {
		return err
	}
	e.customer = c.ID
	return nil
}

func (e *enrolment) takeDeposit(ctx context.Context) error {
	_, err := e.sc.V1PaymentIntents.Create(ctx, &stripe.PaymentIntentCreateParams{
		Params:   e.params("deposit"),
		Customer: &e.customer,
		Amount:   stripe.Int64(5000),
		Currency: stripe.String("usd"),
	})
	return err
}

type Service struct{ Stripe *stripe.Client }

func (s *Service) Enrol(ctx context.Context, email string) error {
	e := &enrolment{sc: s.Stripe, email: email, key: uuid.NewString()}
	steps := []func(context.Context) error{e.createCustomer, e.takeDeposit}
	for i, step := range steps {
		if err := step(ctx); err != nil {
			return fmt.Errorf("step %d: %w", i, err)
		}
	}
	return nil
}
