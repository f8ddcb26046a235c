// Package puller retries under a deadline, but the attempt ignores the context it is
// given.
package puller

import (
	"context"
	"time"

	"example.com/cases/lostdeadline/attempt_uses_background/bad/remote"
	"github.com/sethvargo/go-retry"
)

func Pull(ctx context.Context, addr string) error {
	ctx, cancel := context.WithTimeout(ctx, 20*time.Second)
	defer cancel()
	b := retry.WithMaxRetries(3, retry.NewExponential(time.Second))
	return retry.Do(ctx, b, func(context.Context) error {
		return retry.RetryableError(remote.Fetch(context.TODO(), addr)) // want `GET.*context\.TODO\(\).*scope`
	})
}
