// Package client replaces the default client with one that has a timeout.
package client

import (
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

func New(wait time.Duration) *retryablehttp.Client {
	c := retryablehttp.NewClient()
	c.RetryWaitMin = wait
	c.HTTPClient = &http.Client{Timeout: 10 * wait}
	return c
}
