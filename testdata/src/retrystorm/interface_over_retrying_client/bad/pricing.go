// Package pricing retries a source whose client already retries.
package pricing

import (
	"context"
	"net/http"

	"github.com/cenkalti/backoff/v5"

	"example.com/cases/retrystorm/interface_over_retrying_client/bad/rates"
)

func Current(ctx context.Context) (*http.Response, error) {
	src := rates.New()
	return backoff.Retry(ctx, src.Fetch, backoff.WithMaxTries(3)) // want `GET /latest.*\b3 × 4 = 12\b.*backoff\.Retry.*go-retryablehttp`
}
