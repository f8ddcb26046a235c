// Package files asks for no status.
package files

import (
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
	return retry.Do(func() error { return remove(c, req) }, retry.RetryIf(mayHeal)) // want `the DELETE request is tried up to 10 times by retry\.Do even`
}

type statusCoder interface {
	error
	StatusCode() int
}

func mayHeal(err error) bool {
	return err != nil
}
