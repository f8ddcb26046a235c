// Package orders is silent: the SDK's value comes from a caller, who may have replaced its client.
package orders

import "example.com/parcels"

func Track(post *parcels.Client, id string) error {
	return post.Track(id)
}
