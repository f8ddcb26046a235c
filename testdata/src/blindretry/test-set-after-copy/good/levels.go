// Package levels is silent: its constructor always gives the policy a test.
package levels

import (
	"errors"
	"net/http"
	"time"
)

type StatusError struct{ Code int }

func (e *StatusError) Error() string { return http.StatusText(e.Code) }

var client = &http.Client{Timeout: time.Second}

func fetch() error {
	resp, err := client.Get("https://stock.example.com/levels")
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 400 {
		return &StatusError{resp.StatusCode}
	}
	return nil
}

type Policy struct{ If func(error) bool }

func (p Policy) do(fn func() error) error {
	for n := 1; ; n++ {
		if err := fn(); err == nil || n == 3 || p.If != nil && !p.If(err) {
			return err
		}
		time.Sleep(time.Second)
	}
}

func mayHeal(err error) bool {
	reply, ok := errors.AsType[*StatusError](err)
	return !ok || reply.Code >= 500
}

type Service struct{ policy Policy }

func New(policy Policy) *Service {
	s := &Service{policy}
	s.policy.If = mayHeal
	return s
}

func (s *Service) Refresh() error { return s.policy.do(fetch) }
