// Package reqs is part of a tree that is reported: the context option assigns WithContext's copy to its own parameter, so the request that is sent never gets the deadline.
package reqs

import (
	"context"
	"encoding/json"
	"net/http"
)

type Option func(*http.Request)

func Header(k, v string) Option { return func(r *http.Request) { r.Header.Set(k, v) } }

func Context(ctx context.Context) Option {
	return func(r *http.Request) { r = r.WithContext(ctx) } // want `the result of r\.WithContext is dropped`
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
