// Package tax is part of a tree that is silent: retryable holds only for 408, 429 and 5xx.
package tax

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"time"

	"example.com/cases/blindretry/typed_error_retryable/good/again"
	"example.com/cases/blindretry/typed_error_retryable/good/apierr"
)

var hc = &http.Client{Timeout: 5 * time.Second}

func Table(ctx context.Context, region string) ([]byte, error) {
	return again.Do(ctx, func(ctx context.Context) ([]byte, error) {
		req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://tax.example.com/tables/"+region, nil)
		if err != nil {
			return nil, err
		}
		resp, err := hc.Do(req)
		if err != nil {
			return nil, err
		}
		defer resp.Body.Close()
		if err := apierr.Check(resp); err != nil {
			return nil, fmt.Errorf("tax table: %w", err)
		}
		return io.ReadAll(resp.Body)
	})
}
