// Package payouts is part of a tree that is reported: an option puts one key in the client's default headers, which every payout copies.
package payouts

import (
	"context"

	"example.com/cases/keyscope/default_header_option/bad/apiclient"
	"github.com/google/uuid"
)

type Payout struct {
	ID, IBAN string
	Cents    int64
}

type Service struct{ api *apiclient.Client }

func keyed(key string) apiclient.Option { return apiclient.WithHeader("Idempotency-Key", key) }

func New(base string) *Service {
	return &Service{api: apiclient.New(base, keyed(uuid.NewString()))}
}

func (s *Service) Send(ctx context.Context, p Payout) error {
	return s.api.Post(ctx, "/payouts", p) // want `POST /payouts has the key Idempotency-Key`
}
