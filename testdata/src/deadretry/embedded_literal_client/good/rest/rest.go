// Package rest is part of a tree that is silent: an option from the importer sets RetryMax.
package rest

import (
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

type Client struct{ *retryablehttp.Client }

type Option func(*Client)

func WithWaits(lo, hi time.Duration) Option {
	return func(c *Client) { c.RetryWaitMin, c.RetryWaitMax = lo, hi }
}

func WithRetries(n int) Option { return func(c *Client) { c.RetryMax = n } }

func New(opts ...Option) *Client {
	c := &Client{&retryablehttp.Client{
		HTTPClient: &http.Client{Timeout: 5 * time.Second},
		CheckRetry: retryablehttp.DefaultRetryPolicy,
		Backoff:    retryablehttp.LinearJitterBackoff,
	}}
	for _, o := range opts {
		o(c)
	}
	return c
}
