// Package stock is silent: a network error is repeated.
package stock

import (
	"errors"
	"net/http"

	"github.com/cenkalti/backoff/v4"
)

func Refresh(hc *http.Client) error {
	return backoff.Retry(func() error {
		resp, err := hc.Get("https://stock.example.com/levels")
		if err != nil {
			return err
		}
		defer resp.Body.Close()
		if resp.StatusCode != http.StatusOK {
			return backoff.Permanent(errors.New(resp.Status))
		}
		return nil
	}, backoff.NewExponentialBackOff())
}
