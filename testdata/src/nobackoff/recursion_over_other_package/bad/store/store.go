// Package store calls itself again at once.
package store

import (
	"context"

	"example.com/cases/nobackoff/recursion_over_other_package/bad/queries"
)

func Count(ctx context.Context, q *queries.Queries, project string, left int) (int, error) {
	n, err := q.Count(ctx, project)
	if err != nil && left > 0 {
		return Count(ctx, q, project, left-1) // want `SELECT is retried by the recursion of Count with no wait`
	}
	return n, err
}
