// Package pkgz uses go-pkgz/repeater.
package pkgz

import (
	"context"
	"time"

	"github.com/go-pkgz/repeater"
	"github.com/go-pkgz/repeater/strategy"
)

type Bank interface {
	Refund(cents int) error
}

func Unkeyed(ctx context.Context, bank Bank, cents int) error {
	return repeater.NewDefault(3, time.Second).Do(ctx, func() error { return bank.Refund(cents) }) // want "unsaferetry: .*up to 3 times" "nojitter: "
}

func Once(ctx context.Context, bank Bank, cents int) error {
	return repeater.NewDefault(1, time.Second).Do(ctx, func() error { return bank.Refund(cents) })
}

func Growing(ctx context.Context, bank Bank, cents int) error {
	return repeater.New(&strategy.Backoff{Repeats: 4, Duration: time.Second, Jitter: true}).Do(ctx, func() error { return bank.Refund(cents) }) // want "unsaferetry: .*up to 4 times"
}
