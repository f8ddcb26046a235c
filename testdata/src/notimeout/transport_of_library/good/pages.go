// Package pages is silent: it sets a ResponseHeaderTimeout on the library's transport.
package pages

import (
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

func Get(url string) (*http.Response, error) {
	client := retryablehttp.NewClient()
	client.HTTPClient.Transport.(*http.Transport).ResponseHeaderTimeout = time.Second
	return client.Get(url)
}
