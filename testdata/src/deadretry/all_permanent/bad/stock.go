// Package stock marks every failure as permanent, so nothing is ever repeated.
package stock

import (
	"errors"
	"net/http"

	"github.com/cenkalti/backoff/v4"
)

func Refresh(hc *http.Client) error {
	return backoff.Retry(func() error { // want `backoff\.Retry.*GET /levels`
		resp, err := hc.Get("https://stock.example.com/levels")
		if err != nil {
			return backoff.Permanent(err)
		}
		defer resp.Body.Close()
		if resp.StatusCode != http.StatusOK {
			return backoff.Permanent(errors.New(resp.Status))
		}
		return nil
	}, backoff.NewExponentialBackOff())
}
