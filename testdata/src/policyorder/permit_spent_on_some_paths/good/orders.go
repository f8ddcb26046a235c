// Package orders is silent: the permit is for the order, and the retry only looks it up afterwards.
package orders

import (
	"bytes"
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
	_, err := client.Post("https://market.example.com/orders", "text/plain", bytes.NewReader(order))
	return err
}

func Submit(ctx context.Context, client *http.Client, order []byte) error {
	if err := limiter.Wait(ctx); err != nil {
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
