// Package outbox is silent: the method is called before the retry.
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
	row.begin()
	return again(func() error {
		return gateway.Charge(row.Token, row.Cents)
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
