// Package depot is silent: a query with a WaitIndex is meant to wait for a change.
package depot

import "example.com/parcels"

func Scans(since uint64) error {
	post := parcels.New()
	return post.Scans(&parcels.Query{WaitIndex: since})
}
