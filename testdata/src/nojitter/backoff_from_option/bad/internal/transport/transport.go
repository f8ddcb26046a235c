// Package transport is part of a tree that is reported: the client keeps the default backoff, which has no jitter.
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
