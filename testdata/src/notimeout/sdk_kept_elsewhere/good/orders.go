// Package orders is silent: the package that keeps the client and calls it has had the finding.
package orders

import "example.com/cases/notimeout/sdk_kept_elsewhere/bad2/post"

func Track(id string) error {
	return post.New().Track(id)
}
