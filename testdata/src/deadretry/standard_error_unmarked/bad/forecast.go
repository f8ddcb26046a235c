// Package forecast returns the standard library's errors, and marks none.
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
	return retry.Do(ctx, b, func(context.Context) error { // want `retry\.Do.*GET /forecast.*marked`
		resp, err := hc.Get("https://weather.example.com/forecast")
		if err != nil {
			return err
		}
		defer resp.Body.Close()
		body, err := io.ReadAll(resp.Body)
		if err != nil {
			return err
		}
		return os.WriteFile(file, body, 0o600)
	})
}
