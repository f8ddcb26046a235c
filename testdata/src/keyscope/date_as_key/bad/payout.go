// Package payout pays sellers.
//
// The key holds nothing but today's date, so all payouts of one day count as
// the same request.
//
// Constructed.
package payout

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"
)

type Bank struct {
	URL  string
	HTTP *http.Client
}

func (b *Bank) Pay(ctx context.Context, seller string, cents int64) error {
	body := fmt.Sprintf(`{"seller":%q,"cents":%d}`, seller, cents)
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, b.URL+"/payouts", strings.NewReader(body))
	if err != nil {
		return err
	}
	req.Header.Add("X-Idempotency-Key", reference())
	resp, err := b.HTTP.Do(req) // want `POST /payouts.*X-Idempotency-Key.*date`
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusCreated {
		return errors.New(resp.Status)
	}
	return nil
}

func reference() string {
	return "payout-" + time.Now().UTC().Format("2006-01-02")
}
