// Package stock tells a breaker of its own about a whole retry at once.
package stock

import (
	"context"
	"errors"
	"net/http"

	"github.com/avast/retry-go/v4"
)

var ErrOpen = errors.New("the circuit is open")

type Breaker struct{ failures int }

func (b *Breaker) Allow() bool { return b.failures < 5 }

func (b *Breaker) Record(err error) {
	if b.failures++; err == nil {
		b.failures = 0
	}
}

func (b *Breaker) Execute(call func() error) error {
	if !b.Allow() {
		return ErrOpen
	}
	err := call()
	b.Record(err)
	return err
}

func Check(ctx context.Context, breaker *Breaker, client *http.Client, item string) error {
	if !breaker.Allow() { // want `the hand-written breaker is outside retry\.Do around the GET request`
		return ErrOpen
	}
	err := retry.Do(func() error { return get(ctx, client, item) })
	breaker.Record(err)
	return err
}

func get(ctx context.Context, client *http.Client, address string) error {
	req, err := http.NewRequestWithContext(ctx, "GET", address, nil)
	if err == nil {
		_, err = client.Do(req)
	}
	return err
}
