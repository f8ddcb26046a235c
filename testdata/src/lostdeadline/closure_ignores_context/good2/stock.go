// Package stock is silent: the attempt's context has no deadline in sight to lose.
package stock

import (
	"context"
	"net/http"
	"time"

	"github.com/sethvargo/go-retry"
)

func Refresh(ctx context.Context, hc *http.Client) error {
	return retry.Do(ctx, retry.NewExponential(time.Second), func(ctx context.Context) error {
		resp, err := hc.Get("https://stock.example.com/levels")
		if err != nil {
			return retry.RetryableError(err)
		}
		return resp.Body.Close()
	})
}
