// Package orders gives the client for writes a retry too.
package orders

import (
	"net/http"
	"time"
)

type policy struct{ attempts int }

func (p *policy) run(fn func() error) (err error) {
	if p == nil {
		return fn()
	}
	for range p.attempts {
		if err = fn(); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

type api struct {
	client *http.Client
	retry  *policy
}

func withRetry(attempts int) func(*api) { return func(a *api) { a.retry = &policy{attempts} } }

func newAPI(options ...func(*api)) *api {
	a := &api{client: &http.Client{Timeout: time.Second}}
	for _, option := range options {
		option(a)
	}
	return a
}

func (a *api) send(method, path string) error {
	return a.retry.run(func() error {
		req, err := http.NewRequest(method, "https://shop.example.com"+path, nil)
		if err != nil {
			return err
		}
		resp, err := a.client.Do(req)
		if err != nil {
			return err
		}
		return resp.Body.Close()
	})
}

var reads, writes = newAPI(withRetry(3)), newAPI(withRetry(2))

func List() error { return reads.send(http.MethodGet, "/orders") }

func Place() error { return writes.send(http.MethodPost, "/orders") } // want `POST /orders is tried up to 2 times by the loop in`
