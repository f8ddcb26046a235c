// Package payroll is silent: each batch that is sent renews the key.
package payroll

import (
	"github.com/google/uuid"
)

type Bank interface {
	Payout(idempotencyKey string, payees []string) error
}

type Batcher struct {
	bank   Bank
	key    string
	payees []string
}

func (b *Batcher) reset() { b.key, b.payees = uuid.NewString(), nil }

func (b *Batcher) Run(payees <-chan string) {
	for payee := range payees {
		b.payees = append(b.payees, payee)
		if len(b.payees) >= 10 && b.bank.Payout(b.key, b.payees) == nil {
			b.reset()
		}
	}
}
