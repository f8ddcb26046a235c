// Package client replaces the default client with another that has no timeout.
package client

import (
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

func New(wait time.Duration) *retryablehttp.Client {
	c := retryablehttp.NewClient()
	c.RetryWaitMin = wait
	c.HTTPClient = &http.Client{} // want `http\.Client has no timeout`
	return c
}
