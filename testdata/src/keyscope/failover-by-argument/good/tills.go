// Package tills is silent: one charge is taken to one endpoint after another.
package tills

import (
	"github.com/google/uuid"
)

type Gateway interface {
	Charge(idempotencyKey, endpoint string, cents int) error
}

func Collect(gateway Gateway, choices []string, cents int) (err error) {
	key := uuid.NewString()
	for _, choice := range choices {
		if err = gateway.Charge(key, choice, cents); err == nil {
			break
		}
	}
	return err
}
