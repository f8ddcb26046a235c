// Package orders repeats an SDK's POST to a collection.
package orders

import (
	"time"

	"example.com/parcels"
)

func Dispatch(post *parcels.Client, id string) (err error) {
	for range 3 {
		if err = post.Ship(id); err == nil { // want `POST /shipments.*\b3\b`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
