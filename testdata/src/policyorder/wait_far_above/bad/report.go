// Package report waits for one permit directly around a retry.
package report

import (
	"context"
	"errors"
	"net/http"
	"time"

	"golang.org/x/time/rate"
)

var pace = rate.NewLimiter(1, 5)

func Build(ctx context.Context, hc *http.Client) error {
	if err := pace.Wait(ctx); err != nil { // want `x/time/rate limiter.*outside.*fetch.*GET /totals.*\b3\b`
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
