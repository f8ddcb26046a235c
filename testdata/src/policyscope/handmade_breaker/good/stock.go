// Package stock is silent: the breaker outlives the call.
package stock

import (
	"context"
	"errors"
	"net/http"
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

var breaker = new(Breaker)

func Check(ctx context.Context, client *http.Client, item string) error {
	return breaker.Execute(func() error { return get(ctx, client, item) })
}

func get(ctx context.Context, client *http.Client, address string) error {
	req, err := http.NewRequestWithContext(ctx, "GET", address, nil)
	if err == nil {
		_, err = client.Do(req)
	}
	return err
}
