// Package checkout makes one key for a service's life.
package checkout

import (
	"github.com/google/uuid"
)

type Gateway interface {
	Charge(idempotencyKey string, cents int) error
}

type Service struct {
	id      string
	gateway Gateway
}

func New(gateway Gateway) *Service { return &Service{id: uuid.NewString(), gateway: gateway} }

func (s *Service) Run(cents int) error { return s.gateway.Charge(s.id+":charge", cents) } // want `s\.gateway\.Charge has the key idempotencyKey, which is made once and shared by`
