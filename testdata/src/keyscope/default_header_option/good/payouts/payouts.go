// Package payouts is part of a tree that is silent: the option is given to each call, so every payout has its own key.
package payouts

import (
	"context"

	"example.com/cases/keyscope/default_header_option/good/apiclient"
	"github.com/google/uuid"
)

type Payout struct {
	ID, IBAN string
	Cents    int64
}

type Service struct{ api *apiclient.Client }

func keyed(key string) apiclient.Option { return apiclient.WithHeader("Idempotency-Key", key) }

func New(base string) *Service {
	return &Service{api: apiclient.New(base)}
}

func (s *Service) Send(ctx context.Context, p Payout) error {
	return s.api.Post(ctx, "/payouts", p, keyed(uuid.NewString()))
}
