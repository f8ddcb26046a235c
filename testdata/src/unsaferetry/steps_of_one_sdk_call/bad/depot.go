// Package depot ships again when its own second step is throttled.
package depot

import (
	"errors"
	"time"

	"example.com/parcels"
)

func Send(post *parcels.Client, id string) (err error) {
	for range 3 {
		if err = dispatch(post, id); !errors.Is(err, parcels.ErrThrottled) { // want `POST /shipments.*\b3\b.*GET /parcels.*fails after it`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}

func dispatch(post *parcels.Client, id string) error {
	if err := post.Ship(id); err != nil {
		return err
	}
	return post.Track(id)
}
