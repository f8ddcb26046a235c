// Package files is silent: the test finds the status through a named interface.
package files

import (
	"errors"
	"net/http"

	"github.com/avast/retry-go/v4"
)

type refusal struct{ status int }

func (r *refusal) Error() string   { return http.StatusText(r.status) }
func (r *refusal) StatusCode() int { return r.status }

func remove(c *http.Client, req *http.Request) error {
	resp, err := c.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 400 {
		return &refusal{resp.StatusCode}
	}
	return nil
}

func Remove(c *http.Client, address string) error {
	req, err := http.NewRequest(http.MethodDelete, address, nil)
	if err != nil {
		return err
	}
	return retry.Do(func() error { return remove(c, req) }, retry.RetryIf(mayHeal))
}

type statusCoder interface {
	error
	StatusCode() int
}

func mayHeal(err error) bool {
	if coder, ok := errors.AsType[statusCoder](err); ok {
		return coder.StatusCode() >= 500
	}
	return true
}
