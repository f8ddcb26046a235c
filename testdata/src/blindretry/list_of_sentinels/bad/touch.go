// Package touch leaves its own rejection out of the errors that stop it.
package touch

import (
	"context"
	"errors"
	retry "github.com/avast/retry-go/v4"
	"net/http"
)

var ErrRejected = errors.New("rejected")
var final = []error{context.DeadlineExceeded, context.Canceled}

func again(err error) bool {
	for _, s := range final {
		if errors.Is(err, s) {
			return false
		}
	}
	return true
}

func Touch(hc *http.Client, u string) error {
	return retry.Do(func() error { // want `the GET request is tried up to 10 times by retry\.Do even`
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
