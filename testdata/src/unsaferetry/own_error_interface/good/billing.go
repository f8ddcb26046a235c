// Package billing is silent: it sends a key.
package billing

import (
	"time"
)

type Failure interface {
	error
	Kind() string
}

type Bank interface {
	Charge(idempotencyKey string, cents int) Failure
}

func Collect(bank Bank, order string, cents int) (err Failure) {
	for range 3 {
		if err = bank.Charge(order, cents); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
