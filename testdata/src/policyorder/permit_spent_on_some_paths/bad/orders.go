// Package orders spends one permit on a whole retry.
package orders

import (
	"context"
	"errors"
	"net/http"

	"github.com/avast/retry-go/v4"
	"golang.org/x/time/rate"
)

var limiter = rate.NewLimiter(5, 1)

func place(client *http.Client, order []byte) error {
	if len(order) == 0 {
		return errors.New("no order")
	}
	return nil
}

func Submit(ctx context.Context, client *http.Client, order []byte) error {
	if err := limiter.Wait(ctx); err != nil { // want `one permit pays for up to 10 attempts`
		return err
	}
	if place(client, order) == nil {
		return nil
	}
	return retry.Do(func() error {
		_, err := client.Get("https://market.example.com/orders/last")
		return err
	})
}
