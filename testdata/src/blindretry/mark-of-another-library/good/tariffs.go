// Package tariffs is silent: the mark is its retry's own.
package tariffs

import (
	"errors"
	"net/http"
	"time"

	"github.com/avast/retry-go/v4"
)

var client = &http.Client{Timeout: time.Second}

func Refresh() error {
	return retry.Do(func() error {
		resp, err := client.Get("https://tariffs.example.com/today")
		if err != nil {
			return err
		}
		defer resp.Body.Close()
		switch {
		case resp.StatusCode >= 500:
			return errors.New(resp.Status)
		case resp.StatusCode >= 400:
			return retry.Unrecoverable(errors.New(resp.Status))
		}
		return nil
	})
}
