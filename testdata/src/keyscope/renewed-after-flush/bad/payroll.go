// Package payroll sends every batch with one key.
package payroll

import ()

type Bank interface {
	Payout(idempotencyKey string, payees []string) error
}

type Batcher struct {
	bank   Bank
	key    string
	payees []string
}

func (b *Batcher) reset() { b.payees = nil }

func (b *Batcher) Run(payees <-chan string) {
	for payee := range payees {
		b.payees = append(b.payees, payee)
		if len(b.payees) >= 10 && b.bank.Payout(b.key, b.payees) == nil { // want `b\.bank\.Payout has the key idempotencyKey, which stays the same for every item`
			b.reset()
		}
	}
}
