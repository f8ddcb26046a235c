// Package stock retries under a deadline, which the attempt never reads.
package stock

import (
	"context"
	"net/http"
	"time"

	"github.com/sethvargo/go-retry"
)

func Refresh(ctx context.Context, hc *http.Client) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	return retry.Do(ctx, retry.NewExponential(time.Second), func(ctx context.Context) error {
		resp, err := hc.Get("https://stock.example.com/levels") // want `GET /levels.*Refresh`
		if err != nil {
			return retry.RetryableError(err)
		}
		return resp.Body.Close()
	})
}
