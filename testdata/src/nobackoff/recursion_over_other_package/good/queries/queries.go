// Package queries sends statements.
package queries

import (
	"context"
	"database/sql"
)

type Queries struct{ DB *sql.DB }

func (q *Queries) Count(ctx context.Context, project string) (n int, err error) {
	err = q.DB.QueryRowContext(ctx, "SELECT count(*) FROM targets WHERE project = $1", project).Scan(&n)
	return n, err
}
