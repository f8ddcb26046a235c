// Package standard is part of a tree that is silent: a later RetryIf from the caller restores the marker test.
package standard

import (
	"context"
	"errors"

	"github.com/avast/retry-go/v4"
)

func worthRepeating(err error) bool { return !errors.Is(err, context.Canceled) }

func Options(ctx context.Context) []retry.Option {
	return []retry.Option{retry.Context(ctx), retry.Attempts(4), retry.RetryIf(worthRepeating)}
}
