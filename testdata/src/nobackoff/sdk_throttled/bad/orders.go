// Package orders repeats a call of an SDK at once, whatever its failure.
package orders

import "example.com/parcels"

func Track(post *parcels.Client, id string) (err error) {
	for range 3 { // want `GET /parcels.*\b3\b`
		if err = post.Track(id); err == nil {
			break
		}
	}
	return err
}
