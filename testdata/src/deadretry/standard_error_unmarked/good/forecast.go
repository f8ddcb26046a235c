// Package forecast is silent: the errors of the request and of reading its reply are marked retryable.
package forecast

import (
	"context"
	"io"
	"net/http"
	"os"
	"time"

	"github.com/sethvargo/go-retry"
)

func Load(ctx context.Context, hc *http.Client, file string) error {
	b := retry.WithMaxRetries(3, retry.NewExponential(time.Second))
	return retry.Do(ctx, b, func(context.Context) error {
		resp, err := hc.Get("https://weather.example.com/forecast")
		if err != nil {
			return retry.RetryableError(err)
		}
		defer resp.Body.Close()
		body, err := io.ReadAll(resp.Body)
		if err != nil {
			return retry.RetryableError(err)
		}
		return os.WriteFile(file, body, 0o600)
	})
}
