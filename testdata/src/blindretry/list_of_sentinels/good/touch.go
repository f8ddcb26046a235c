// Package touch is silent: its rejection is in the list of errors that stop it.
package touch

import (
	"context"
	"errors"
	retry "github.com/avast/retry-go/v4"
	"net/http"
)

var ErrRejected = errors.New("rejected")
var final = []error{ErrRejected, context.Canceled}

func again(err error) bool {
	for _, s := range final {
		if errors.Is(err, s) {
			return false
		}
	}
	return true
}

func Touch(hc *http.Client, u string) error {
	return retry.Do(func() error {
		resp, err := hc.Get(u)
		if err != nil {
			return err
		}
		defer resp.Body.Close()
		if resp.StatusCode >= 500 {
			return errors.New(resp.Status)
		}
		if resp.StatusCode >= 400 {
			return ErrRejected
		}
		return nil
	}, retry.RetryIf(again))
}
