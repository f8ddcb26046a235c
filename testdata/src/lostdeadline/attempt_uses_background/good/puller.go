// Package puller is fine: the outer context has the same deadline as the one passed in.
package puller

import (
	"context"
	"time"

	"example.com/cases/lostdeadline/attempt_uses_background/good/remote"
	"github.com/sethvargo/go-retry"
)

func Pull(ctx context.Context, addr string) error {
	ctx, cancel := context.WithTimeout(ctx, 20*time.Second)
	defer cancel()
	b := retry.WithMaxRetries(3, retry.NewExponential(time.Second))
	return retry.Do(ctx, b, func(context.Context) error {
		return retry.RetryableError(remote.Fetch(ctx, addr))
	})
}
