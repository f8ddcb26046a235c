// Package depot is silent: the two steps lie within one call of the SDK, which answers for them.
package depot

import (
	"errors"
	"time"

	"example.com/parcels"
)

func Send(post *parcels.Client, id string) (err error) {
	for range 3 {
		if err = dispatch(post, id); !errors.Is(err, parcels.ErrThrottled) {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func dispatch(post *parcels.Client, id string) error {
	return post.ShipAndTrack(id)
}
