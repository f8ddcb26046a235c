// Package touch is silent: a generic helper tests for its rejection.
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
			return &Rejected{resp.StatusCode}
		}
		return nil
	}, retry.RetryIf(func(err error) bool { return !is[*Rejected](err) }))
}
