// Package store is silent: it waits before it calls itself again.
package store

import (
	"context"
	"time"

	"example.com/cases/nobackoff/recursion_over_other_package/good/queries"
)

func Count(ctx context.Context, q *queries.Queries, project string, left int) (int, error) {
	n, err := q.Count(ctx, project)
	if err != nil && left > 0 {
		time.Sleep(time.Second)
		return Count(ctx, q, project, left-1)
	}
	return n, err
}
