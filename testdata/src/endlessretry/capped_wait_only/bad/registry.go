// Package registry caps each wait, but not the retry.
package registry

import (
	"context"
	"net/http"
	"time"

	"github.com/sethvargo/go-retry"
)

func schedule() retry.Backoff {
	return retry.WithCappedDuration(time.Minute, retry.NewExponential(time.Second))
}

func Index(hc *http.Client) (*http.Response, error) {
	return retry.DoValue(context.Background(), schedule(), func(context.Context) (*http.Response, error) { // want `retry\.DoValue.*GET /index.*cap`
		resp, err := hc.Get("https://registry.example/index")
		if err != nil {
			return nil, retry.RetryableError(err)
		}
		return resp, nil
	})
}
