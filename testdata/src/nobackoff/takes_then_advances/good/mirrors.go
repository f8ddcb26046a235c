// Package mirrors is silent: each attempt takes the next mirror.
package mirrors

import (
	"context"
	"net/http"

	"github.com/cenkalti/backoff/v4"
)

func Fetch(ctx context.Context, client *http.Client, mirrors []string) error {
	return backoff.Retry(func() error {
		mirror := mirrors[0]
		mirrors = mirrors[1:]
		return get(ctx, client, mirror)
	}, backoff.WithMaxRetries(&backoff.ZeroBackOff{}, 2))
}

func get(ctx context.Context, client *http.Client, address string) error {
	req, err := http.NewRequestWithContext(ctx, "GET", address, nil)
	if err == nil {
		_, err = client.Do(req)
	}
	return err
}
