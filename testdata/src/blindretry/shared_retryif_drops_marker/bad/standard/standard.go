// Package standard is part of a tree that is reported: the shared RetryIf replaces the Unrecoverable test, so the 4xx answers marked in the attempt are repeated.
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
