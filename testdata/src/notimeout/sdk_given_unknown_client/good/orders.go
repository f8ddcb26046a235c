// Package orders is silent: the SDK is given a caller's client, and so does not use its default.
package orders

import (
	"net/http"

	"example.com/parcels"
)

func Track(hc *http.Client, id string) error {
	post := parcels.Connect(hc)
	return post.Track(id)
}
