// Package payouts is silent: it clears the key for each payout.
package payouts

import (
	"iter"
	"net/http"
	"strings"
	"time"

	"github.com/google/uuid"
)

var client = &http.Client{Timeout: 5 * time.Second}

type order struct{ payee, key string }

func (o *order) send() error {
	if o.key == "" {
		o.key = uuid.NewString()
	}
	req, err := http.NewRequest(http.MethodPost, "https://bank.example.com/payouts", strings.NewReader(o.payee))
	if err != nil {
		return err
	}
	req.Header.Set("Idempotency-Key", o.key)
	resp, err := client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

func PayAll(payees iter.Seq[string]) error {
	next := new(order)
	for payee := range payees {
		next.payee, next.key = payee, ""
		if err := next.send(); err != nil {
			return err
		}
	}
	return nil
}
