// Package orders calls a method that waits for as long as the server takes.
package orders

import "example.com/parcels"

func Check(id string) error {
	post := parcels.New() // want `parcels\.New.*GET /parcels`
	return post.Track(id)
}
