// Package recon is part of a tree that is reported: the retrying decorator repeats network errors that stripe-go has already retried.
package recon

import (
	"context"
	"errors"
	"time"

	"example.com/cases/retrystorm/own_classifier/bad/psp"
	"github.com/eapache/go-resiliency/retrier"
	"github.com/stripe/stripe-go/v82"
)

type classifier struct{}

func (classifier) Classify(err error) retrier.Action {
	if err == nil {
		return retrier.Succeed
	}
	var se *stripe.Error
	if !errors.As(err, &se) {
		return retrier.Retry
	}
	if se.Type == stripe.ErrorTypeAPI {
		return retrier.Retry
	}
	return retrier.Fail
}

type Patient struct {
	next *psp.Gateway
	r    *retrier.Retrier
}

func NewPatient(secret string) *Patient {
	return &Patient{next: psp.New(secret), r: retrier.New(retrier.ExponentialBackoff(4, time.Second), classifier{})}
}

func (p *Patient) Status(ctx context.Context, intent string) (state string, err error) {
	err = p.r.RunCtx(ctx, func(ctx context.Context) (err error) {
		state, err = p.next.Status(ctx, intent) // want `g\.sc\.V1PaymentIntents\.Retrieve is sent up to 5 × 3 = 15 times, because p\.r\.RunCtx repeats the failures of the Stripe SDK retry`
		return err
	})
	return state, err
}
