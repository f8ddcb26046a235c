// Package orders leaves an SDK's client as it comes.
package orders

import "example.com/parcels"

func Track(id string) error {
	post := parcels.New() // want `parcels\.New.*GET /parcels`
	return post.Track(id)
}
