// Package pricing retries a source whose own retries are off.
package pricing

import (
	"context"
	"net/http"

	"github.com/cenkalti/backoff/v5"

	"example.com/cases/retrystorm/interface_over_retrying_client/good/rates"
)

func Current(ctx context.Context) (*http.Response, error) {
	src := rates.New()
	return backoff.Retry(ctx, src.Fetch, backoff.WithMaxTries(3))
}
