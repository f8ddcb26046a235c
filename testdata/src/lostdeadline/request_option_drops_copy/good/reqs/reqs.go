// Package reqs is part of a tree that is silent: the option writes the copy back through the pointer.
package reqs

import (
	"context"
	"encoding/json"
	"net/http"
)

type Option func(*http.Request)

func Header(k, v string) Option { return func(r *http.Request) { r.Header.Set(k, v) } }

func Context(ctx context.Context) Option {
	return func(r *http.Request) { *r = *r.WithContext(ctx) }
}

func JSON[T any](hc *http.Client, address string, opts ...Option) (v T, err error) {
	req, err := http.NewRequest(http.MethodGet, address, nil)
	if err != nil {
		return v, err
	}
	for _, o := range opts {
		o(req)
	}
	resp, err := hc.Do(req)
	if err != nil {
		return v, err
	}
	defer resp.Body.Close()
	err = json.NewDecoder(resp.Body).Decode(&v)
	return v, err
}
