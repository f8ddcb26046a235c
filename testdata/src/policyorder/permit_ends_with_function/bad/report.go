// Package report takes a permit in a helper that does nothing else, and so for the retry that follows.
package report

import (
	"context"
	"errors"
	"net/http"
	"time"

	"golang.org/x/time/rate"
)

var pace = rate.NewLimiter(1, 5)

func admit(ctx context.Context) error {
	return pace.Wait(ctx) // want `x/time/rate limiter.*outside.*fetch.*GET /totals.*\b3\b`
}

func Build(ctx context.Context, hc *http.Client) error {
	if err := admit(ctx); err != nil {
		return err
	}
	return fetch(hc)
}

func fetch(hc *http.Client) error {
	for range 3 {
		if resp, err := hc.Get("https://sales.example.com/totals"); err == nil {
			return resp.Body.Close()
		}
		time.Sleep(time.Second)
	}
	return errors.New("no totals")
}
