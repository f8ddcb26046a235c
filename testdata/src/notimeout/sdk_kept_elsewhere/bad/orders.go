// Package orders makes the call on a client that it is handed.
package orders

import "example.com/cases/notimeout/sdk_kept_elsewhere/bad/post"

func Track(id string) error {
	return post.New().Track(id) // want `GET /parcels`
}
