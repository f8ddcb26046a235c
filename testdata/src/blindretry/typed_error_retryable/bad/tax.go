// Package tax is part of a tree that is reported: the error's Retryable method is true for every status from 400 up except 404, so 400, 403 and 422 are repeated.
package tax

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"time"

	"example.com/cases/blindretry/typed_error_retryable/bad/again"
	"example.com/cases/blindretry/typed_error_retryable/bad/apierr"
)

var hc = &http.Client{Timeout: 5 * time.Second}

func Table(ctx context.Context, region string) ([]byte, error) {
	return again.Do(ctx, func(ctx context.Context) ([]byte, error) { // want `GET /tables/… is tried up to 4 times by the loop in Do even after 400, 401, 403 or 422`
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
