// Package tiles switches retries off on purpose.
package tiles

import (
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

func Fetch(src string) (*http.Response, error) {
	c := &retryablehttp.Client{
		HTTPClient:   &http.Client{Timeout: 5 * time.Second},
		RetryWaitMin: time.Second,
		RetryWaitMax: time.Minute,
		CheckRetry:   retryablehttp.DefaultRetryPolicy,
		Backoff:      retryablehttp.LinearJitterBackoff,
	}
	c.RetryMax = 0
	return c.Get(src)
}
