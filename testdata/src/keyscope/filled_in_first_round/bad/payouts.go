// Package payouts fills in a key for the first payout, and keeps it for the rest.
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
		next.payee = payee
		if err := next.send(); err != nil { // want `POST /payouts has the key Idempotency-Key, which stays the same for every item`
			return err
		}
	}
	return nil
}
