// Package orders takes an SDK's options from a helper, and none is a timeout.
package orders

import "example.com/parcels"

func options() []parcels.Option {
	return []parcels.Option{parcels.WithRegion("eu")}
}

func Track(id string) error {
	post := parcels.New(options()...) // want `parcels\.New.*GET /parcels`
	return post.Track(id)
}
