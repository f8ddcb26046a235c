// Package orders gives an SDK no client, so that it falls back on one with no timeout.
package orders

import "example.com/parcels"

func Track(id string) error {
	post := parcels.Connect(nil) // want `parcels\.Connect.*GET /parcels`
	return post.Track(id)
}
