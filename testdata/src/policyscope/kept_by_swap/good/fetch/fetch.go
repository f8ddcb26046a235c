// Package fetch is silent: an atomic pointer keeps the first breaker.
package fetch

import (
	"net/http"
	"sync/atomic"

	"github.com/sony/gobreaker/v2"
)

type breaker = gobreaker.CircuitBreaker[*http.Response]

type Client struct {
	HC *http.Client
	cb atomic.Pointer[breaker]
}

func (c *Client) breakerFor(host string) *breaker {
	if cb := c.cb.Load(); cb != nil {
		return cb
	}
	cb := gobreaker.NewCircuitBreaker[*http.Response](gobreaker.Settings{Name: host})
	if c.cb.CompareAndSwap(nil, cb) {
		return cb
	}
	return c.cb.Load()
}

func (c *Client) Do(req *http.Request) (*http.Response, error) {
	return c.breakerFor(req.URL.Host).Execute(func() (*http.Response, error) { return c.HC.Do(req) })
}
