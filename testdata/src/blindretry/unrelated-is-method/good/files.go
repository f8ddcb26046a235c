// Package files is silent: it tests for the error that the Is method claims.
package files

import (
	"errors"
	"net/http"

	"github.com/avast/retry-go/v4"
)

var ErrRefused = errors.New("refused")

type refusal struct{ status int }

func (r *refusal) Error() string        { return http.StatusText(r.status) }
func (r *refusal) Is(target error) bool { return target == ErrRefused && r.status < 500 }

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

func mayHeal(err error) bool { return !errors.Is(err, ErrRefused) }
