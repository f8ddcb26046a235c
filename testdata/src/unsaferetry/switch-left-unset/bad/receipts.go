// Package receipts says that mail may be repeated.
package receipts

import (
	"time"
)

type Mailer interface {
	SendEmail(to string) error
}

type Op struct {
	Name       string
	Repeatable bool
}

func (op Op) run(fn func() error) error {
	for n := 1; ; n++ {
		if err := fn(); err == nil || !op.Repeatable || n == 3 {
			return err
		}
		time.Sleep(time.Second)
	}
}

var receipt = Op{Name: "receipt", Repeatable: true}

func Send(mailer Mailer, to string) error {
	return receipt.run(func() error { return mailer.SendEmail(to) }) // want `mailer\.SendEmail is tried up to 3 times by the loop in Op\.run`
}
