// Package charts chooses a backoff with jitter.
package charts

import (
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

func Index(src string) (*http.Response, error) {
	c := retryablehttp.NewClient()
	c.HTTPClient.Timeout = 10 * time.Second
	c.Backoff = retryablehttp.RateLimitLinearJitterBackoff
	return c.Get(src + "/index.yaml")
}
