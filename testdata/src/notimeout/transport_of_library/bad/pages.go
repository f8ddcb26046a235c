// Package pages bounds only the handshake on a library's transport.
package pages

import (
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

func Get(url string) (*http.Response, error) {
	client := retryablehttp.NewClient() // want `retryablehttp\.NewClient has no timeout, and the GET request in Get can wait`
	client.HTTPClient.Transport.(*http.Transport).TLSHandshakeTimeout = time.Second
	return client.Get(url)
}
