// Package mirrors asks the first mirror again at once.
package mirrors

import (
	"context"
	"net/http"

	"github.com/cenkalti/backoff/v4"
)

func Fetch(ctx context.Context, client *http.Client, mirrors []string) error {
	return backoff.Retry(func() error { // want `the GET request is tried up to 3 times by backoff\.Retry with`
		mirror := mirrors[0]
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
