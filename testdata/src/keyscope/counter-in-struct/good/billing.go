// Package billing is silent: each round steps the series of keys.
package billing

import (
	"strconv"

	"github.com/google/uuid"
)

type Gateway interface {
	Charge(idempotencyKey string, cents int) error
}

type series struct {
	run   string
	index int
}

func (s *series) key() string { return s.run + "/" + strconv.Itoa(s.index) }

func (s *series) step() { s.index++ }

func Bill(gateway Gateway, amounts []int) error {
	keys := &series{run: uuid.NewString()}
	for _, cents := range amounts {
		if err := gateway.Charge(keys.key(), cents); err != nil {
			return err
		}
		keys.step()
	}
	return nil
}
