// Package rest has a client that sends with a default, unless an option gives it another.
package rest

import (
	"context"
	"net/http"
)

type Client struct{ doer *http.Client }

func New(options ...func(*Client)) *Client {
	c := &Client{doer: &http.Client{}}
	for _, option := range options {
		option(c)
	}
	return c
}

func Through(doer *http.Client) func(*Client) { return func(c *Client) { c.doer = doer } }

func (c *Client) Runs(ctx context.Context) (*http.Response, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://runs.example.com/runs", nil)
	if err != nil {
		return nil, err
	}
	return c.doer.Do(req)
}
