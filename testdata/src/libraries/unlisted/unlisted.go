// Package unlisted uses an SDK that the catalog does not list.
package unlisted

import (
	"net/http"

	"example.com/parcels"
)

func DefaultClient(id string) error {
	post := parcels.New(parcels.WithRegion("eu")) // want `notimeout: parcels\.New.*GET /parcels`
	return post.Track(id)
}

// How the SDK applies its timeout is its own affair.
func TimeoutOption(id string) error {
	post := parcels.New(parcels.WithTimeout(5))
	return post.Track(id)
}

// The caller's client replaces the SDK's.
func ClientOption(hc *http.Client, id string) error {
	post := parcels.New(parcels.WithHTTPClient(hc))
	return post.Track(id)
}
