// Package orders is silent: the SDK is given a transport, which may have a timeout.
package orders

import (
	"net/http"

	"example.com/parcels"
)

var Transport http.RoundTripper

func Track(id string) error {
	post := parcels.New()
	post.SetTransport(Transport)
	return post.Track(id)
}
