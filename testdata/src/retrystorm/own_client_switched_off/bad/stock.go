// Package stock retries around a client that retries.
package stock

import (
	"net/http"
	"time"

	"github.com/avast/retry-go/v4"
)

type client struct {
	http    *http.Client
	retries int
}

func withRetries(n int) func(*client) { return func(c *client) { c.retries = n } }

func newClient(options ...func(*client)) *client {
	c := &client{http: &http.Client{Timeout: time.Second}, retries: 3}
	for _, option := range options {
		option(c)
	}
	return c
}

func (c *client) get(url string) (err error) {
	for i := 0; i <= c.retries; i++ {
		if _, err = c.http.Get(url); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

type Stock struct{ api *client }

func New() *Stock { return &Stock{newClient(withRetries(2))} }

func (s *Stock) Touch(url string) error {
	return retry.Do(func() error { return s.api.get(url) }) // want `the GET request is sent up to 10 × 3 = 30`
}
