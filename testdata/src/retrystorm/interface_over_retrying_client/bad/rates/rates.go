// Package rates fetches exchange rates.
package rates

import (
	"net/http"

	"github.com/hashicorp/go-retryablehttp"
)

type Source interface {
	Fetch() (*http.Response, error)
}

type remote struct{ c *retryablehttp.Client }

func New() Source {
	c := retryablehttp.NewClient()
	c.RetryMax = 3
	return &remote{c}
}

func (r *remote) Fetch() (*http.Response, error) { return r.c.Get("https://rates.example/latest") }
