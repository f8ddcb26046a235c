// Package resil uses and misuses resilvet's own runtime.
package resil

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/resilvet/resilvet/runtime/idempotency"
	"github.com/resilvet/resilvet/runtime/resil"
	"github.com/resilvet/resilvet/runtime/resilhttp"
)

type Bank interface {
	Charge(ctx context.Context, key string, cents int) (string, error)
	Refund(ctx context.Context, cents int) (string, error)
}

var (
	payments, _ = resil.New(resil.Config{Timeout: 5 * time.Second, Retry: &resil.Retry{}, AttemptTimeout: time.Second})
	plain       = &http.Client{Timeout: time.Minute}
)

func Blind(ctx context.Context, bank Bank, cents int) (string, error) {
	return resil.Do(ctx, payments, func(ctx context.Context) (string, error) {
		return bank.Refund(ctx, cents) // want "unsaferetry: .*up to 3 times"
	})
}

func NeverRepeated(ctx context.Context, bank Bank, cents int) (string, error) {
	return resil.Do(ctx, payments.WithoutRetry(), func(ctx context.Context) (string, error) { return bank.Refund(ctx, cents) })
}

// A stack that is out of sight may have no retry.
func AnyStack(ctx context.Context, stack *resil.Stack, bank Bank, cents int) (string, error) {
	return resil.Do(ctx, stack, func(ctx context.Context) (string, error) { return bank.Refund(ctx, cents) })
}

func KeyInside(ctx context.Context, bank Bank, cents int) (string, error) {
	return resil.Do(ctx, payments, func(ctx context.Context) (string, error) {
		return bank.Charge(ctx, idempotency.NewKey(), cents) // want "freshkey: "
	})
}

func KeyOutside(ctx context.Context, bank Bank, cents int) (string, error) {
	key := idempotency.NewKey()
	return resil.Do(ctx, payments, func(ctx context.Context) (string, error) { return bank.Charge(ctx, key, cents) })
}

func KeyInContext(ctx context.Context, bank Bank, cents int) (string, error) {
	return idempotency.Do(ctx, payments, idempotency.NewKey(), func(ctx context.Context) (string, error) {
		return bank.Charge(ctx, idempotency.Key(ctx), cents)
	})
}

// The callee may take the key from its context.
func KeyLeftInContext(ctx context.Context, bank Bank, cents int) (string, error) {
	return idempotency.Do(ctx, payments, idempotency.NewKey(), func(ctx context.Context) (string, error) { return bank.Refund(ctx, cents) })
}

func Wrapped(ctx context.Context, bank Bank, cents int) (string, error) {
	refund := resil.Wrap(payments, func(ctx context.Context, cents int) (string, error) {
		return bank.Refund(ctx, cents) // want "unsaferetry: "
	})
	return refund(ctx, cents)
}

func fetch(ctx context.Context, client *http.Client, url string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	resp, err := client.Do(req)
	if err != nil {
		return fmt.Errorf("fetch: %w", err)
	}
	defer resp.Body.Close()
	return resilhttp.CheckStatus(resp)
}

func IgnoresContext(ctx context.Context, url string) error {
	return resil.Run(ctx, payments, func(context.Context) error {
		return fetch(ctx, plain, url) // want "lostdeadline: "
	})
}

var quick = &http.Client{Timeout: time.Second}

func Defaults(ctx context.Context, url string) error {
	return resil.Run(ctx, payments, func(ctx context.Context) error { return fetch(ctx, quick, url) })
}

// An error that the runtime does not know is not repeated.
func OwnError(ctx context.Context, url string) error {
	return resil.Run(ctx, payments, func(ctx context.Context) error {
		if err := fetch(ctx, quick, url); err != nil {
			return fmt.Errorf("no stock: %v", err)
		}
		return nil
	})
}

func StackPerCall(ctx context.Context, url string) error {
	stack, err := resil.New(resil.Config{Retry: &resil.Retry{}, Breaker: &resil.Breaker{}, Bulkhead: &resil.Bulkhead{}}) // want "policyscope: "
	if err != nil {
		return err
	}
	_, err = resil.DoOr(ctx, stack,
		func(ctx context.Context) (bool, error) { return true, fetch(ctx, quick, url) },
		func(context.Context, error) (bool, error) { return false, nil })
	return err
}

type Inventory struct{ stack *resil.Stack }

func NewInventory() (*Inventory, error) {
	stack, err := resil.New(resil.Config{
		Timeout: 5 * time.Second, Retry: &resil.Retry{}, Breaker: &resil.Breaker{},
		Limiter: &resil.Limiter{}, Bulkhead: &resil.Bulkhead{Slots: 20}, AttemptTimeout: time.Second,
	})
	if err != nil {
		return nil, err
	}
	return &Inventory{stack}, nil
}

func (i *Inventory) InStock(ctx context.Context, url string) (bool, error) {
	return resil.DoOr(ctx, i.stack,
		func(ctx context.Context) (bool, error) { return true, fetch(ctx, quick, url) },
		func(context.Context, error) (bool, error) { return false, nil })
}

var greedy, _ = resil.New(resil.Config{Timeout: time.Second, Retry: &resil.Retry{}, AttemptTimeout: time.Second})

func AttemptTakesAll(ctx context.Context, url string) error {
	return resil.Run(ctx, greedy, func(ctx context.Context) error { return fetch(ctx, plain, url) }) // want "timeoutbudget: "
}

var steady, _ = resil.New(resil.Config{Retry: &resil.Retry{Attempts: 5, Jitter: resil.NoJitter}})

func Steady(ctx context.Context, url string) error {
	return resil.Run(ctx, steady, func(ctx context.Context) error { return fetch(ctx, quick, url) }) // want "nojitter: .*up to 5 times"
}

// The outer retry does not repeat what the inner one has given up on.
func Nested(ctx context.Context, url string) error {
	return resil.Run(ctx, retrying, func(ctx context.Context) error { return Defaults(ctx, url) })
}

var retrying, _ = resil.New(resil.Config{Retry: &resil.Retry{}})
