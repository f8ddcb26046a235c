// Package prices is silent: its schedule stops on a refusal.
package prices

import (
	"errors"
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v4"
)

var client = &http.Client{Timeout: time.Second}

var errRefused = errors.New("refused")

type choosy struct {
	backoff.BackOff
	last *error
}

func (c choosy) NextBackOff() time.Duration {
	if errors.Is(*c.last, errRefused) {
		return backoff.Stop
	}
	return c.BackOff.NextBackOff()
}

func Refresh() error {
	var last error
	return backoff.Retry(func() error {
		resp, err := client.Get("https://prices.example.com/today")
		if last = err; err != nil {
			return err
		}
		defer resp.Body.Close()
		if resp.StatusCode >= 400 {
			last = errRefused
		}
		return last
	}, choosy{backoff.NewExponentialBackOff(), &last})
}
