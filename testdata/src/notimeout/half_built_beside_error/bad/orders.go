// Package orders never fills in its client, and falls back to the default.
package orders

import (
	"errors"
	"net/http"
)

type options struct {
	base   string
	client *http.Client
}

func parse(base string) (*options, error) {
	o := &options{base: base}
	if base == "" {
		return nil, errors.New("no address")
	}
	return o, nil
}

func List(base string) (*http.Response, error) {
	o, err := parse(base)
	if err != nil {
		return nil, err
	}
	if o.client == nil {
		o.client = http.DefaultClient
	}
	return o.client.Get(o.base + "/orders") // want `GET /orders can wait for ever: http\.DefaultClient has no timeout and it`
}
