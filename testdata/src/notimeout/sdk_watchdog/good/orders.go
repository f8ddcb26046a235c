// Package orders is silent: the SDK watches this call from the side, and ends it in its own way.
package orders

import "example.com/parcels"

func Check(id string) error {
	post := parcels.New()
	return post.Weigh(id)
}
