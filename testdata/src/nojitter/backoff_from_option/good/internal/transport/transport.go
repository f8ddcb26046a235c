// Package transport is part of a tree that is silent: the only caller passes an option that installs a jittered backoff.
package transport

import (
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

type Option func(*retryablehttp.Client)

func New(opts ...Option) *http.Client {
	rc := retryablehttp.NewClient()
	rc.HTTPClient.Timeout = 5 * time.Second
	for _, opt := range opts {
		opt(rc)
	}
	return rc.StandardClient()
}

func WithBackoff(b retryablehttp.Backoff) Option {
	return func(c *retryablehttp.Client) { c.Backoff = b }
}
