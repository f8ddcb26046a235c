// Package weather leaves the deadline to its caller.
package weather

import (
	"context"
	"net/http"
)

func Summary(ctx context.Context) error { return forecast(ctx) }

func forecast(ctx context.Context) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://weather.example.com/forecast", nil)
	if err != nil {
		return err
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
