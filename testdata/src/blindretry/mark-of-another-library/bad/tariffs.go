// Package tariffs marks a refusal for a library other than the one that retries.
package tariffs

import (
	"errors"
	"net/http"
	"time"

	"github.com/avast/retry-go/v4"
	"github.com/cenkalti/backoff/v4"
)

var client = &http.Client{Timeout: time.Second}

func Refresh() error {
	return retry.Do(func() error { // want `GET /today is tried up to 10 times by retry\.Do even after`
		resp, err := client.Get("https://tariffs.example.com/today")
		if err != nil {
			return err
		}
		defer resp.Body.Close()
		switch {
		case resp.StatusCode >= 500:
			return errors.New(resp.Status)
		case resp.StatusCode >= 400:
			return backoff.Permanent(errors.New(resp.Status))
		}
		return nil
	})
}
