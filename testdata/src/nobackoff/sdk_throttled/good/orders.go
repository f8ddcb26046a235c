// Package orders is silent: it repeats only a 429, which an SDK may have sat out by itself.
package orders

import (
	"errors"

	"example.com/parcels"
)

func Track(post *parcels.Client, id string) (err error) {
	for range 3 {
		if err = post.Track(id); !errors.Is(err, parcels.ErrThrottled) {
			break
		}
	}
	return err
}
