// Package tills charges one card after another with one key.
package tills

import (
	"github.com/google/uuid"
)

type Gateway interface {
	Charge(idempotencyKey, card string, cents int) error
}

func Collect(gateway Gateway, choices []string, cents int) (err error) {
	key := uuid.NewString()
	for _, choice := range choices {
		if err = gateway.Charge(key, choice, cents); err == nil { // want `gateway\.Charge has the key idempotencyKey, which stays the same for every item`
			break
		}
	}
	return err
}
