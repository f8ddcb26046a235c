// Package franzping asks franz-go whether a broker answers.
package franzping

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/twmb/franz-go/pkg/kgo"
)

func AtOnce(ctx context.Context, client *kgo.Client) (err error) {
	for range 5 { // want "nobackoff: client.Ping"
		if err = client.Ping(ctx); err == nil {
			return nil
		}
	}
	return err
}

func WithBackoff(ctx context.Context, client *kgo.Client) error {
	return retry.Do(func() error { return client.Ping(ctx) }, retry.Attempts(5), retry.Context(ctx))
}
