// Package depot asks an SDK for an answer that is due at once.
package depot

import "example.com/parcels"

func Scans(since uint64) error {
	post := parcels.New() // want `parcels\.New`
	return post.Scans(&parcels.Query{After: since})
}
