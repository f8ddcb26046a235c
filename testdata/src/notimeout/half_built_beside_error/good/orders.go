// Package orders is silent: the client is unset only where parse has failed.
package orders

import (
	"errors"
	"net/http"
	"time"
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
	o.client = &http.Client{Timeout: 5 * time.Second}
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
	return o.client.Get(o.base + "/orders")
}
