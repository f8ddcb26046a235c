// Package tokens retries a local operation, which is no effect.
package tokens

import (
	"context"
	"os"
	"time"

	"github.com/sethvargo/go-retry"
)

func Revoke(ctx context.Context, id string) error {
	b := retry.NewExponential(200 * time.Millisecond)
	b = retry.WithMaxRetries(5, b)
	return retry.Do(ctx, b, func(ctx context.Context) error {
		err := os.Remove(id + ".token")
		return retry.RetryableError(err)
	})
}
