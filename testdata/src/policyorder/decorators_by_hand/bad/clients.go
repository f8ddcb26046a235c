// Package clients takes a slot before it asks its breaker.
package clients

import (
	"net/http"

	"github.com/sony/gobreaker/v2"
	"golang.org/x/sync/semaphore"
)

type Doer interface {
	Do(*http.Request) (*http.Response, error)
}

type limited struct {
	slots *semaphore.Weighted
	next  Doer
}

func (c *limited) Do(req *http.Request) (*http.Response, error) {
	if err := c.slots.Acquire(req.Context(), 1); err != nil { // want `the x/sync/semaphore bulkhead is outside the gobreaker breaker around c\.next\.Do`
		return nil, err
	}
	defer c.slots.Release(1)
	return c.next.Do(req)
}

type guarded struct {
	breaker *gobreaker.CircuitBreaker[*http.Response]
	next    Doer
}

func (c *guarded) Do(req *http.Request) (*http.Response, error) {
	return c.breaker.Execute(func() (*http.Response, error) { return c.next.Do(req) })
}

var (
	slots   = semaphore.NewWeighted(8)
	breaker = gobreaker.NewCircuitBreaker[*http.Response](gobreaker.Settings{})
)

func Send(base *http.Client, req *http.Request) (*http.Response, error) {
	var client Doer = &limited{slots, &guarded{breaker, base}}
	return client.Do(req)
}
