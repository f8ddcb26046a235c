// Package depot is silent: a call from a watch function is meant to wait.
package depot

import "example.com/parcels"

func WatchScans(since uint64) error {
	post := parcels.New()
	return post.Scans(&parcels.Query{After: since})
}
