package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"example.com/checkout/gateway"
)

// retry runs op until it succeeds, is declined or has had its attempts.
func retry(ctx context.Context, attempts int, op func() error) error {
	for attempt := 1; ; attempt++ {
		err := op()
		if err == nil || errors.Is(err, gateway.ErrDeclined) || attempt == attempts {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(rand.N(100 * time.Millisecond << attempt)):
		}
	}
}
