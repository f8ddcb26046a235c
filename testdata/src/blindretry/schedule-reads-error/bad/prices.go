// Package prices has a schedule that never looks at the failure.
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
	return c.BackOff.NextBackOff()
}

func Refresh() error {
	var last error
	return backoff.Retry(func() error { // want `GET /today is retried by backoff\.Retry even after 400, 401, 403, 404`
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
