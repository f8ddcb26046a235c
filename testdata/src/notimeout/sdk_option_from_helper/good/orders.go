// Package orders is silent: the helper gives the SDK a timeout.
package orders

import "example.com/parcels"

func options() []parcels.Option {
	return []parcels.Option{parcels.WithRegion("eu"), parcels.WithTimeout(5)}
}

func Track(id string) error {
	post := parcels.New(options()...)
	return post.Track(id)
}
