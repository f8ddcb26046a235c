// Package fetch is reported: a new breaker is built for each request.
package fetch

import (
	"net/http"

	"github.com/sony/gobreaker/v2"
)

type breaker = gobreaker.CircuitBreaker[*http.Response]

type Client struct {
	HC *http.Client
}

func (c *Client) breakerFor(host string) *breaker {
	return gobreaker.NewCircuitBreaker[*http.Response](gobreaker.Settings{Name: host})
}

func (c *Client) Do(req *http.Request) (*http.Response, error) {
	return c.breakerFor(req.URL.Host).Execute(func() (*http.Response, error) { return c.HC.Do(req) }) // want `the gobreaker breaker is built anew for each call and then dropped`
}
