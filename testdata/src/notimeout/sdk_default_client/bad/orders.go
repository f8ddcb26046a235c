// Package orders keeps the client that an SDK builds by default.
package orders

import "example.com/parcels"

func Track(id string) error {
	post := parcels.New(parcels.WithRegion("eu")) // want `parcels\.New.*GET /parcels`
	return post.Track(id)
}
