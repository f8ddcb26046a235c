// Package orders is silent: many SDKs post everything, so the method alone is no sign of a write.
package orders

import (
	"time"

	"example.com/parcels"
)

func Locate(post *parcels.Client, id string) (err error) {
	for range 3 {
		if err = post.Whereabouts(id); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
