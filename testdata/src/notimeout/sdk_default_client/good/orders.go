// Package orders is silent: it replaces the SDK's client after the constructor.
package orders

import (
	"net/http"
	"time"

	"example.com/parcels"
)

func Track(id string) error {
	post := parcels.New(parcels.WithRegion("eu"))
	post.HTTP = &http.Client{Timeout: 5 * time.Second}
	return post.Track(id)
}
