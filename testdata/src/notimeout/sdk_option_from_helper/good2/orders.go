// Package orders is silent: the helper that builds the SDK is given a timeout option.
package orders

import "example.com/parcels"

func connect(options ...parcels.Option) *parcels.Client {
	return build(options...)
}

func build(options ...parcels.Option) *parcels.Client {
	return parcels.New(options...)
}

func Track(id string) error {
	post := connect(parcels.WithTimeout(5))
	return post.Track(id)
}
