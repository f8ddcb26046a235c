// Package touch never asks whether an error is its rejection.
package touch

import (
	"errors"
	retry "github.com/avast/retry-go/v4"
	"net/http"
)

type Rejected struct{ Code int }

func (*Rejected) Error() string { return "rejected" }

func is[T error](err error) bool { var t T; return errors.As(err, &t) }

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
			return &Rejected{resp.StatusCode}
		}
		return nil
	}, retry.RetryIf(func(err error) bool { return err != nil }))
}
