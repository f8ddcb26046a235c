// Package grid places a ladder of limit orders.
//
// The orders carry no client order id, so the venue client invents one from the
// clock on each attempt and the exchange cannot reject the repeat.
//
// Fix: https://github.com/c9s/bbgo/pull/1100
package grid

import (
	"context"
	"fmt"

	"github.com/cenkalti/backoff/v4"

	"example.com/cases/freshkey/client_order_id/bad/venue"
)

type Strategy struct {
	Symbol string
	Venue  *venue.Client
}

func (s *Strategy) Place(ctx context.Context, prices []string) error {
	for _, price := range prices {
		order := venue.Order{Symbol: s.Symbol, Price: price}
		submit := func() error { return s.Venue.Submit(order) } // want `POST /api/v3/order.*backoff\.Retry.*client_order_id.*clock`
		b := backoff.WithContext(backoff.NewExponentialBackOff(), ctx)
		if err := backoff.Retry(submit, b); err != nil {
			return fmt.Errorf("level %s: %w", price, err)
		}
	}
	return nil
}
