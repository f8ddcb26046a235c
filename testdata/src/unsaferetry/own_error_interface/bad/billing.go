// Package billing returns its own kind of error, and repeats a charge after any.
package billing

import (
	"time"
)

type Failure interface {
	error
	Kind() string
}

type Bank interface {
	Charge(cents int) Failure
}

func Collect(bank Bank, cents int) (err Failure) {
	for range 3 {
		if err = bank.Charge(cents); err == nil { // want `bank.Charge is tried up to 3 times`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
