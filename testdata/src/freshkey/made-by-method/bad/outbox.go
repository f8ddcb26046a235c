// Package outbox has a method make the key in each attempt.
package outbox

import (
	"time"

	"github.com/google/uuid"
)

type Gateway interface {
	Charge(idempotencyKey string, cents int) error
}

type Row struct {
	Token string
	Cents int
}

func (r *Row) begin() { r.Token = uuid.NewString() }

func Relay(gateway Gateway, row *Row) error {
	return again(func() error {
		row.begin()
		return gateway.Charge(row.Token, row.Cents) // want `gateway\.Charge is tried up to 3 times by the loop in again`
	})
}

func again(fn func() error) (err error) {
	for range 3 {
		if err = fn(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
