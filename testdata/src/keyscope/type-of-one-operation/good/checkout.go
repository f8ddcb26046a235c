// Package checkout is silent: a saga is built for each operation.
package checkout

import (
	"github.com/google/uuid"
)

type Gateway interface {
	Charge(idempotencyKey string, cents int) error
}

type Saga struct {
	id      string
	gateway Gateway
}

func New(gateway Gateway) *Saga { return &Saga{id: uuid.NewString(), gateway: gateway} }

func (s *Saga) Run(cents int) error { return s.gateway.Charge(s.id+":charge", cents) }
