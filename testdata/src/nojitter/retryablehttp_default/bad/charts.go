// Package charts keeps the default backoff, which has no jitter.
package charts

import (
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

func Index(src string) (*http.Response, error) {
	c := retryablehttp.NewClient() // want `GET /index\.yaml.*\b5\b.*go-retryablehttp.*\b1s`
	c.HTTPClient.Timeout = 10 * time.Second
	return c.Get(src + "/index.yaml")
}
