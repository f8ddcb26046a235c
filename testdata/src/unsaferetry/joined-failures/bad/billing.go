// Package billing repeats a batch whose failures it has joined.
package billing

import (
	"context"
	"errors"
	"time"
)

type Gateway interface {
	Charge(ctx context.Context, card string) error
}

func Bill(ctx context.Context, gateway Gateway, cards []string) error {
	return withRetry(func() error {
		var failures []error
		for _, card := range cards {
			if err := gateway.Charge(ctx, card); err != nil { // want `gateway\.Charge is tried up to 3 times by the loop in withRetry`
				failures = append(failures, err)
			}
		}
		return errors.Join(failures...)
	})
}

func withRetry(attempt func() error) (err error) {
	for range 3 {
		if err = attempt(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
