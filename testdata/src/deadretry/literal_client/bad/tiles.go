// Package tiles builds a retrying client as a literal and leaves its count
// unset.
package tiles

import (
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

func Fetch(src string) (*http.Response, error) {
	c := &retryablehttp.Client{ // want `go-retryablehttp.*GET`
		HTTPClient:   &http.Client{Timeout: 5 * time.Second},
		RetryWaitMin: time.Second,
		RetryWaitMax: time.Minute,
		CheckRetry:   retryablehttp.DefaultRetryPolicy,
		Backoff:      retryablehttp.LinearJitterBackoff,
	}
	return c.Get(src)
}
