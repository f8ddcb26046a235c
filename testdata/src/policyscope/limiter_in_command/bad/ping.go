// Package ping builds a limiter in a function that any caller may run many times.
package ping

import (
	"context"
	"net/http"

	"golang.org/x/time/rate"
)

func Notify(ctx context.Context, hc *http.Client) error {
	limiter := rate.NewLimiter(1, 1) // want `x/time/rate limiter.*dropped`
	if err := limiter.Wait(ctx); err != nil {
		return err
	}
	resp, err := hc.Get("https://status.example.com/ping")
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
